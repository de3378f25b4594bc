// "Whiteboard": C major, slow, with no drums to argue with the beat of the track that is being built. A piano turns
// four chords over, and a harp finds the places' motif at its leisure. It keeps below the editor's own sounds.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> editor_band() {
    return {
        {"bass", {.instrument = round_bass(), .decibels = -14}},
        {"pad", {.instrument = glass_pad(), .decibels = -28, .width = 0.8f, .reverb = 0.6f}},
        {"piano", {.instrument = electric_piano(), .decibels = -21, .width = 0.4f, .reverb = 0.45f, .echo = 0.15f}},
        {"harp", {.instrument = harp(), .decibels = -17, .width = 0.3f, .reverb = 0.55f, .echo = 0.35f}},
        {"flute", {.instrument = flute(), .decibels = -24, .reverb = 0.6f}},
    };
}

std::vector<audio::Section> editor_sections() {
    const audio::Line turning{"piano", "1 - 3 - 2 - 4? - | 1 - - 4? 3 - 2? -"};
    const audio::Line resting{"piano", "*? - - - - . 3? 4?"};
    const std::string motif = "c4 - - g4 | - - f4 e4 | e4 - - c4 | . | c4 - - a4 | - - g4 e4 | d4 - - e4 | d4 - . .";
    const std::string answer =
        "e4 - - a4 | g4 - - - | a4 - g4 e4 | e4 - - . | f4 - - a4 | g4 - - d4 | e4 - d4 c4 | d4 - - .";
    return {
        {"C | Am | F | G", {turning}},
        {"C | Am | F | C | F | Am | Dm | G", {turning, {"harp", motif}}},
        {"Am | Em | F | C | Dm | Em | F | G", {resting, {"flute", answer}}},
        {"C | Am | F | C | F | Am | Dm | G", {resting, {"harp", ". 1 2 3 4 . . . | . . 4? 3 . 2 . ."}}},
    };
}

}  // namespace

audio::Song editor_song() {
    return {.tempo = 72,
            .swing = 0.54,
            .reverb = 3.6f,
            .band = editor_band(),
            .chords = {{"Am", "a1 e3 g3 c4 e4"},
                       {"C", "c2 e3 g3 c4 d4"},
                       {"Dm", "d2 f3 a3 c4 e4"},
                       {"Em", "e2 e3 g3 b3 d4"},
                       {"F", "f1 f3 a3 c4 e4"},
                       {"G", "g1 d3 g3 a3 d4"}},
            .sections = editor_sections(),
            .throughout = {{"pad", "*"}, {"bass", "0"}}};
}

}  // namespace art::sound
