// Fits a sound to the music: the shift that takes an effect into a song's key, and the notes of the chord that a score
// is playing. Pitches are keys (synth/signal.hpp), and times are in seconds.
#pragma once

#include "engine/audio/score/score.hpp"

namespace audio {

/// The semitones, from -6 to 5, that take A minor or C major to `key`. That puts A, C, D, E and G on its pentatonic
/// scale, which every mode of its kind contains.
int shift_into(Key key);

/// The chord `seconds` after the score began, however often it has looped. Null if it has no chords.
const Chord* chord_at(const Score& score, double seconds);

/// The chord's upper notes, repeated in every octave, are a ladder. Step 0 is its first note at or above `lowest`.
int chord_note(const Chord& chord, int lowest, int step);

}  // namespace audio
