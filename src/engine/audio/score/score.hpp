// A score: the instruments and every timed note, ready for the sequencer. Songs and effects both become one. Seconds.
#pragma once

#include <vector>

#include "engine/audio/score/notation.hpp"
#include "engine/audio/synth/tone.hpp"

namespace audio {

/// A song has a core, which is layer 0, and up to this many layers over it.
inline constexpr int top_layer = 3;

/// An instrument and its place in the mix.
struct Part {
    Instrument instrument;
    float decibels = 0;
    float pan = 0;     ///< From -1, the left, to 1.
    float width = 0;   ///< Successive notes fall this far to either side.
    float reverb = 0;  ///< The share of it that is sent there.
    float echo = 0;
    float pump = 0;        ///< How far it gives way on each beat, 0..1, to leave room for the kick.
    bool tension = false;  ///< It is heard only as far as the tension has risen.
    int layer = 0;         ///< It plays only while the music is built up this far.
    /// It marks the beat of a song that leaves some unmarked, and plays only for someone who must keep time with it.
    bool metronome = false;
};

struct Note {
    double start = 0;
    float length = 0;
    float key = 0;
    float strength = 1;
    int part = 0;
};

struct Score {
    std::vector<Part> parts;
    std::vector<Note> notes;    ///< In order of start.
    std::vector<Chord> chords;  ///< Likewise.
    Key key;
    double length = 0;
    bool loops = false;
    double beat = 0.5;
    int beats_in_bar = 4;
    float reverb = 1;  ///< How long the room rings.
};

}  // namespace audio
