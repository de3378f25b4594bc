// "All Merged": G major, for a region's credits. It is the waltz's tune at a walk, in four: a piano has it first, the
// flute answers, and the whole band takes the chorus home by way of C minor.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> warm_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -14}},
        {"rim", {.instrument = rim(), .decibels = -18, .pan = 0.25f, .reverb = 0.5f}},
        {"shaker", {.instrument = shaker(), .decibels = -21, .pan = -0.35f, .reverb = 0.2f, .layer = 1}},
        {"cymbal", {.instrument = crash(), .decibels = -24, .width = 0.5f, .reverb = 0.5f}},
        {"bass", {.instrument = round_bass(), .decibels = -14}},
        {"harp", {.instrument = harp(), .decibels = -19, .width = 0.5f, .reverb = 0.4f}},
        {"strings", {.instrument = pad(1500), .decibels = -28, .width = 0.8f, .reverb = 0.6f}},
        {"piano", {.instrument = electric_piano(), .decibels = -15, .pan = -0.1f, .reverb = 0.4f, .echo = 0.15f}},
        {"flute", {.instrument = flute(), .decibels = -17, .pan = 0.1f, .reverb = 0.45f}},
        {"horn", {.instrument = brass(), .decibels = -25, .pan = -0.2f, .reverb = 0.5f}},
        {"bell", {.instrument = bell(), .decibels = -26, .pan = 0.3f, .reverb = 0.6f, .layer = 1}},
        {"fight kick", {.instrument = kick(), .decibels = -11, .tension = true}},
        {"fight snare", {.instrument = snare(), .decibels = -16, .reverb = 0.2f, .tension = true}},
        {"fight bass", {.instrument = driving_bass(), .decibels = -18, .tension = true}},
        {"fight stabs", {.instrument = brass(), .decibels = -24, .width = 0.5f, .reverb = 0.2f, .tension = true}},
    };
}

std::vector<audio::Section> warm_sections() {
    const audio::Line kick{"kick", "x . . x? x . . ."};
    const audio::Line rims{"rim", ". x . x"};
    const audio::Line shakers{"shaker", "x x? x x? x x? x x?"};
    const std::string tune =
        "b4 - - d5 g5 - - - | f#5 - - e5 d5 - - - | e5 - - g5 b5 - - - | a5 - - f#5 d5 - - . |"
        "e5 - - g5 - - e5 c5 | d5 - - - b4 - g4 - | c5 - b4 - a4 - g4 - | a4 - - - - - . .";
    const std::string reply =
        "g5 - - a5 g5 - e5 - | f#5 - - g5 a5 - - - | b5 - - a5 f#5 - d5 - | g5 - - f#5 e5 - - . |"
        "c5 - e5 - a5 - - g5 | d5 - g5 - b5 - - a5 | g5 - - e5 g5 - c6 - | a5 - - - - - . .";
    const std::string home =
        "b5! - - d6 b5 - g5 - | a5 - - f#5 d5 - - - | e5 - - g5 b5 - - - | c6! - - b5 a5 - g5 - |"
        "b5 - - g5 d5 - - - | eb5 - - g5 c6 - - - | b5 - - g5 a5 - f#5 - | g5 - - - - - . .";
    return {
        {"G | D/F# | Em | D | C | G/B | Am | D", {{"piano", tune}}},
        {"C | D | Bm | Em | Am | G/B | C | D", {kick, shakers, {"flute", reply}, {"piano", ". 2? 3? 2?"}}},
        {"G | D/F# | Em | C | G/B | Cm | G D | G",
         {kick, rims, shakers, {"cymbal", "x | . | . | ."}, {"flute", home}, {"horn", home, -12}, {"bell", home, 12}}},
    };
}

}  // namespace

audio::Song warm_song() {
    return {.key = "g major",
            .tempo = 92,
            .swing = 0.53,
            .reverb = 2.8f,
            .band = warm_band(),
            .chords = {{"Am", "a1 a3 c4 e4"},
                       {"Bm", "b1 f#3 b3 d4"},
                       {"C", "c2 g3 c4 e4"},
                       {"Cm", "c2 g3 c4 eb4"},
                       {"D", "d2 f#3 a3 d4"},
                       {"D/F#", "f#2 a3 d4 a4"},
                       {"Em", "e2 g3 b3 e4"},
                       {"G", "g2 b3 d4 g4"},
                       {"G/B", "b1 g3 d4 g4"}},
            .sections = warm_sections(),
            .throughout = {{"strings", "*"},
                           {"bass", "0 - - 0? 0 - - -"},
                           {"harp", "0'! 1 2 3 1' 3 2 1"},
                           {"fight kick", "x . x . x . x x?"},
                           {"fight snare", ". x . x . x . x"},
                           {"fight bass", "0! 0 0' 0 0! 0 0' 0 0! 0 0' 0 0! 0 0' 0"},
                           {"fight stabs", "*! . . *! . . * ."}}};
}

}  // namespace art::sound
