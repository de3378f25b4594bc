// Music as text. Bars are parted by `|`, and the words of a bar share it equally, so eight words are eighth notes.
//
//   c4 f#3 bb2   a note; c4 is middle C        -   hold the last word on
//   x            a drum: middle C              .   rest
//   0            the bass of the chord         v   a fifth above that bass
//   1 to 9       a note of the chord, upwards  *   all of the chord but its bass
//
// After a word, ' is an octave up, ! is accented and ? is soft. Times are in bars.
// A mistake throws std::invalid_argument, which quotes it.
#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace audio {

inline constexpr int octave = 12;

/// Each chord's name and its notes from the bass up, such as {"Am", "a1 a3 c4 e4"}.
using ChordBook = std::map<std::string_view, std::string_view>;

struct Key {
    int tonic = 0;       ///< In semitones above C.
    bool minor = false;  ///< True of any mode with a minor third.
};

struct Chord {
    double start = 0;
    std::vector<int> keys;
};

struct Harmony {
    std::vector<Chord> chords;
    int bars = 1;
};

struct WrittenNote {
    double start = 0;
    double length = 0;
    int key = 0;
    float strength = 1;
};

/// Reads such as "f# minor" or "bb major".
Key read_key_name(std::string_view text);

/// Reads bars of chord names, such as "Am | F G".
Harmony read_harmony(std::string_view text, const ChordBook& book);

/// The pattern repeats to fill the harmony, and must do so exactly.
std::vector<WrittenNote> read_pattern(std::string_view text, const Harmony& harmony = {});

}  // namespace audio
