// What an instrument is made of: tones, each an oscillator through a filter, a saturator and an envelope.
// Times are in seconds and intervals in semitones.
#pragma once

#include <vector>

namespace audio {

enum class Wave { sine, triangle, saw, square, pulse, noise };

/// A value that starts `from` away and comes home. `seconds` is its time constant.
struct Sweep {
    float from = 0;
    float seconds = 1;
};

/// A second sine that bends the phase of the first. Whole ratios sound like strings and reeds, others like metal.
struct Modulation {
    float ratio = 1;
    Sweep depth;  ///< In cycles.
};

struct Vibrato {
    float hertz = 0;
    float depth = 0;
    float onset = 0;  ///< How long it takes to reach its depth.
};

enum class Pass { all, low, band, high };

struct Filter {
    Pass pass = Pass::all;
    float hertz = 1000;  ///< For middle C.
    float resonance = 0.7f;
    Sweep sweep;
    float follow = 0;  ///< The share of the note's distance from middle C that the cutoff moves too.
};

/// `decay` and `release` are the times of a fall of 60 dB.
struct Envelope {
    float attack = 0.003f;
    float decay = 1;
    float sustain = 0;
    float release = 0.15f;
};

struct Tone {
    Wave wave = Wave::sine;
    float level = 1;
    float transpose = 0;
    float detune = 0;       ///< Above 0, two oscillators play, this far sharp and flat.
    Modulation modulation;  ///< Sines only.
    Sweep bend;
    Vibrato vibrato;
    Filter filter;
    float drive = 0;
    Envelope envelope;
};

using Instrument = std::vector<Tone>;

}  // namespace audio
