#include "engine/audio/score/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace audio {

int shift_into(Key key) {
    constexpr int note_a = 9;
    const int upwards = (key.tonic - (key.minor ? note_a : 0) + octave) % octave;
    return upwards < octave / 2 ? upwards : upwards - octave;
}

const Chord* chord_at(const Score& score, double seconds) {
    const double within = score.loops ? std::fmod(seconds, score.length) : seconds;
    const auto next = std::ranges::upper_bound(score.chords, within, {}, &Chord::start);
    return next == score.chords.begin() ? nullptr : &*std::prev(next);
}

int chord_note(const Chord& chord, int lowest, int step) {
    // The bass is left out where there is more: high up, it could lie a semitone from a seventh.
    const auto notes = std::span(chord.keys).subspan(chord.keys.size() > 1 ? 1 : 0);
    int key = lowest - 1;
    for (int found = 0; found <= step && !notes.empty();) {
        ++key;
        found += std::ranges::any_of(notes, [&](int note) { return (key - note) % octave == 0; }) ? 1 : 0;
    }
    return key;
}

}  // namespace audio
