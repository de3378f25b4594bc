// The definition of a song: its instruments, its chords, and sections in which each part has a pattern. notation.hpp
// explains the text.
#pragma once

#include <string>

#include "engine/audio/score/notation.hpp"
#include "engine/audio/score/score.hpp"

namespace audio {

struct Line {
    std::string_view part;
    std::string pattern;
    int transpose = 0;  ///< In semitones.
};

struct Section {
    std::string_view harmony;
    std::vector<Line> lines;
};

struct Song {
    std::string_view key = "c major";
    double tempo = 120;  ///< In beats a minute.
    int beats_in_bar = 4;
    double swing = 0.5;   ///< The share of a beat that its first half takes.
    float reverb = 1.5f;  ///< In seconds.
    std::map<std::string_view, Part> band;
    ChordBook chords;
    std::vector<Section> sections;
    std::vector<Line> throughout;  ///< Played in every section.
};

/// The score loops. Throws std::invalid_argument for a mistake in the song.
Score arrange(const Song& song);

}  // namespace audio
