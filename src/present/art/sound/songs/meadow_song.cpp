// "Out of Office": a waltz in G major for flute and harp, over a bass that steps down the scale. The middle section
// moves to E minor and lets the marimba lead while the flute sings long notes above it. In a fight,
// drums and brass cut across it in twos.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> meadow_band() {
    return {
        {"drum", {.instrument = tom(), .decibels = -15, .reverb = 0.2f}},
        {"rim", {.instrument = rim(), .decibels = -19, .pan = 0.3f, .reverb = 0.4f}},
        {"shaker", {.instrument = shaker(), .decibels = -19, .pan = -0.4f, .reverb = 0.15f}},
        {"bass", {.instrument = round_bass(), .decibels = -15}},
        {"harp", {.instrument = harp(), .decibels = -17, .width = 0.45f, .reverb = 0.4f}},
        {"strings", {.instrument = pad(1200), .decibels = -31, .width = 0.8f, .reverb = 0.6f}},
        {"flute", {.instrument = flute(), .decibels = -16, .pan = 0.1f, .reverb = 0.4f}},
        {"marimba", {.instrument = marimba(), .decibels = -12, .pan = -0.25f, .reverb = 0.4f}},
        {"bell", {.instrument = bell(), .decibels = -25, .pan = -0.3f, .reverb = 0.6f}},
        {"fight kick", {.instrument = kick(), .decibels = -11, .tension = true}},
        {"fight snare", {.instrument = snare(), .decibels = -16, .reverb = 0.2f, .tension = true}},
        {"fight toms", {.instrument = tom(), .decibels = -16, .width = 0.5f, .tension = true}},
        {"fight bass", {.instrument = driving_bass(), .decibels = -19, .tension = true}},
        {"fight stabs", {.instrument = brass(), .decibels = -24, .width = 0.5f, .reverb = 0.2f, .tension = true}},
    };
}

std::vector<audio::Section> meadow_sections() {
    const audio::Line drum{"drum", "g2 . . . . . | g2 . . . . d3?"};
    const audio::Line rims{"rim", ". x x?"};
    const audio::Line shakers{"shaker", "x? x? x x? x x?"};
    const audio::Line bass{"bass", "0 - - - - . | 0 - - - 0' -"};
    const audio::Line rolling{"harp", "0'! 1 2 3 2 1 | 0'! 1 2 3 1' 3"};
    const audio::Line strummed{"harp", "0'! *? *?"};
    const audio::Line strings{"strings", "*"};

    const std::string tune = "b4 - d5 - g5 - | f#5 - - e5 d5 - | e5 - g5 - b5 - | a5 - - f#5 d5 - |";
    const std::string out = tune + "e5 - - g5 e5 c5 | d5 - - - b4 - | c5 - b4 - a4 g4 | a4 - - - - .";
    const std::string back = tune + "g5 - - a5 g5 e5 | d5 - g5 - b4 - | a4 - - b4 c5 f#4 | g4 - - - - .";
    const std::string last = tune + "c6 - - b5 a5 g5 | b5 - g5 - d5 - | e5 - - d5 f#5 a5 | g5 - - - - .";
    const std::string skipping =
        "e5 b4 e5 g5 f#5 e5 | d5 b4 d5 f#5 - . | e5 c5 e5 g5 a5 g5 | d5 b4 d5 g5 - . |"
        "c5 a4 c5 e5 d5 c5 | b4 g4 b4 e5 - . | c5 e5 g5 e5 c5 e5 | d5 - a4 - f#4 a4";
    const std::string_view verse = "G | D/F# | Em | D | C | G/B | D | G";

    return {
        {"G | C | G | D", {shakers, bass, rolling, {"bell", ". d6 b5 | g5 - . | . d6 b5 | a5 - ."}}},
        {"G | D/F# | Em | D | C | G/B | Am | D", {drum, shakers, bass, rolling, {"flute", out}}},
        {verse, {drum, rims, shakers, bass, rolling, strings, {"flute", back}}},
        {"Em | Bm | C | G | Am | Em | C | D",
         {drum,
          rims,
          shakers,
          bass,
          strummed,
          strings,
          {"marimba", skipping},
          {"flute", ". | . | . | . | a5? | g5? | e5? - g5? | f#5? - ."}}},
        {verse, {drum, rims, shakers, bass, rolling, strings, {"flute", last}, {"bell", last, 12}}},
    };
}

}  // namespace

audio::Song meadow_song() {
    return {.key = "g major",
            .tempo = 114,
            .beats_in_bar = 3,
            .swing = 0.53,
            .reverb = 2.4f,
            .band = meadow_band(),
            .chords = {{"Am", "a2 a3 c4 e4"},
                       {"Bm", "b1 f#3 b3 d4"},
                       {"C", "c2 g3 c4 e4"},
                       {"D", "d2 f#3 a3 d4"},
                       {"D/F#", "f#2 a3 d4 a4"},
                       {"Em", "e2 g3 b3 e4"},
                       {"G", "g2 b3 d4 g4"},
                       {"G/B", "b1 g3 d4 g4"}},
            .sections = meadow_sections(),
            .throughout = {{"fight kick", "x . . x . ."},
                           {"fight snare", ". . x . . x | . . x . x? x"},
                           {"fight toms", "d3! . d3 d3 g2 . d3! . d3 d3 g2 g2"},
                           {"fight bass", "0! 0 0' 0! 0 0'"},
                           {"fight stabs", "*! . . *! . . | *! . * . * ."}}};
}

}  // namespace art::sound
