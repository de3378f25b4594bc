#include "engine/audio/score/notation.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace audio {
namespace {

constexpr int fifth = 7;

struct Word {
    std::string_view text;
    double start = 0;
    double length = 0;
};

[[noreturn]] void refuse(std::string_view text, std::string_view why) {
    throw std::invalid_argument('"' + std::string(text) + "\" " + std::string(why));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (end > start) {
            pieces.push_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return pieces;
}

/// Holds are folded into the words that they lengthen.
std::vector<Word> read_words(const std::vector<std::string_view>& bars) {
    std::vector<Word> words;
    for (int bar = 0; bar < std::ssize(bars); ++bar) {
        const std::vector<std::string_view> texts = split(bars[bar], ' ');
        const auto count = static_cast<int>(texts.size());
        // A word dropped by mistake would otherwise bend the whole bar.
        if (count == 0 || 96 % count != 0) {
            refuse(bars[bar], "does not divide a bar into halves and thirds");
        }
        for (int index = 0; index < count; ++index) {
            if (texts[index] == "-" && !words.empty()) {
                words.back().length += 1.0 / count;
            } else {
                words.push_back({texts[index], bar + static_cast<double>(index) / count, 1.0 / count});
            }
        }
    }
    return words;
}

int read_key(std::string_view name) {
    const std::size_t letter = std::string_view("c d ef g a b").find(name.front());
    const bool sharp = name.size() == 3 && name[1] == '#';
    const bool flat = name.size() == 3 && name[1] == 'b';
    const int number = name.back() - '0';
    if (letter == std::string_view::npos || (name.size() != 2 && !sharp && !flat) || number < 0 || number > 9) {
        refuse(name, "is not a note");
    }
    return octave * (number + 1) + static_cast<int>(letter) + (sharp ? 1 : 0) - (flat ? 1 : 0);
}

std::vector<int> read_keys(std::string_view name, const Harmony& harmony, double start) {
    if (name == "x") {
        return {read_key("c4")};
    }
    if (name.size() > 1) {
        return {read_key(name)};
    }
    const auto next = std::ranges::upper_bound(harmony.chords, start, {}, &Chord::start);
    if (next == harmony.chords.begin()) {
        refuse(name, "needs a chord");
    }
    const std::vector<int>& chord = std::prev(next)->keys;
    if (name == "*") {
        return {chord.begin() + 1, chord.end()};
    }
    if (name == "v") {
        return {chord.front() + fifth};
    }
    const int place = name.front() - '0';
    if (place < 0 || place >= std::ssize(chord)) {
        refuse(name, "is not in the chord");
    }
    return {chord[place]};
}

void add_notes(std::vector<WrittenNote>& notes, const Word& word, const Harmony& harmony) {
    const std::string_view name = word.text.substr(0, word.text.find_first_of("'!?", 1));
    WrittenNote marked{word.start, word.length};
    for (const char mark : word.text.substr(name.size())) {
        switch (mark) {
            case '\'': marked.key += octave; break;
            case '!': marked.strength *= 1.35f; break;
            case '?': marked.strength *= 0.5f; break;
            default: refuse(word.text, "has an unknown mark");
        }
    }
    for (const int key : read_keys(name, harmony, word.start)) {
        notes.push_back(marked);
        notes.back().key += key;
    }
}

}  // namespace

Key read_key_name(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() != 2 || (words[1] != "major" && words[1] != "minor")) {
        refuse(text, "is not a key");
    }
    return {read_key(std::string(words[0]) + '0') % octave, words[1] == "minor"};
}

Harmony read_harmony(std::string_view text, const ChordBook& book) {
    const std::vector<std::string_view> bars = split(text, '|');
    Harmony harmony{.bars = static_cast<int>(bars.size())};
    for (const Word& word : read_words(bars)) {
        const auto found = book.find(word.text);
        if (found == book.end()) {
            refuse(word.text, "is not a chord of this song");
        }
        harmony.chords.push_back({word.start});
        std::ranges::transform(split(found->second, ' '), std::back_inserter(harmony.chords.back().keys), read_key);
    }
    return harmony;
}

std::vector<WrittenNote> read_pattern(std::string_view text, const Harmony& harmony) {
    const std::vector<std::string_view> bars = split(text, '|');
    const auto length = static_cast<int>(bars.size());
    if (length == 0 || harmony.bars % length != 0) {
        refuse(text, "does not fill its section exactly");
    }
    const std::vector<Word> words = read_words(bars);
    std::vector<WrittenNote> notes;
    for (int bar = 0; bar < harmony.bars; bar += length) {
        for (const Word& word : words) {
            if (word.text != ".") {
                add_notes(notes, {word.text, bar + word.start, word.length}, harmony);
            }
        }
    }
    return notes;
}

}  // namespace audio
