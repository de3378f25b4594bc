#include "engine/audio/score/song.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace audio {
namespace {

double seconds_at(const Song& song, double bars) {
    const double beats = bars * song.beats_in_bar;
    const double within = beats - std::floor(beats);
    const double delay = (song.swing - 0.5) * (1 - std::abs(2 * within - 1));
    return (beats + delay) * 60 / song.tempo;
}

void add_line(Score& score, const Song& song, const Line& line, const Harmony& harmony, int first_bar) {
    const auto part = song.band.find(line.part);
    if (part == song.band.end()) {
        throw std::invalid_argument("The band has no " + std::string(line.part));
    }
    for (const WrittenNote& note : read_pattern(line.pattern, harmony)) {
        const double start = seconds_at(song, first_bar + note.start);
        const double end = seconds_at(song, first_bar + note.start + note.length);
        score.notes.push_back({.start = start,
                               .length = static_cast<float>(end - start),
                               .key = static_cast<float>(note.key + line.transpose),
                               .strength = note.strength,
                               .part = static_cast<int>(std::distance(song.band.begin(), part))});
    }
}

}  // namespace

Score arrange(const Song& song) {
    Score score{.key = read_key_name(song.key),
                .loops = true,
                .beat = 60 / song.tempo,
                .beats_in_bar = song.beats_in_bar,
                .reverb = song.reverb};
    for (const auto& [name, part] : song.band) {
        score.parts.push_back(part);
    }
    int bars = 0;
    for (const Section& section : song.sections) {
        const Harmony harmony = read_harmony(section.harmony, song.chords);
        for (const auto* lines : {&section.lines, &song.throughout}) {
            for (const Line& line : *lines) {
                add_line(score, song, line, harmony, bars);
            }
        }
        for (const Chord& chord : harmony.chords) {
            score.chords.push_back({seconds_at(song, bars + chord.start), chord.keys});
        }
        bars += harmony.bars;
    }
    score.length = seconds_at(song, bars);
    std::ranges::stable_sort(score.notes, {}, &Note::start);
    return score;
}

}  // namespace audio
