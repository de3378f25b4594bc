// "Deep Freeze": slow, in B minor, for a music box and glasses over a heartbeat. The middle section rises to D major
// and a bright Dorian chord, where a theremin takes the tune. Layer 1, the ice that drips and the sleigh bells, is left
// out at night. In a fight, drums and a sequenced bass run at twice the pace.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> glassy_band() {
    return {
        {"heart", {.instrument = tom(), .decibels = -14, .reverb = 0.3f}},
        {"crack", {.instrument = rim(), .decibels = -21, .pan = 0.3f, .reverb = 0.8f, .echo = 0.4f}},
        {"wind", {.instrument = riser(4), .decibels = -27, .reverb = 0.7f}},
        {"bass", {.instrument = round_bass(), .decibels = -14}},
        {"glasses", {.instrument = glass_pad(), .decibels = -22, .width = 0.8f, .reverb = 0.7f}},
        {"piano", {.instrument = electric_piano(), .decibels = -23, .pan = -0.1f, .width = 0.5f, .reverb = 0.5f}},
        {"box", {.instrument = music_box(), .decibels = -14, .pan = -0.05f, .reverb = 0.6f, .echo = 0.3f}},
        {"theremin", {.instrument = theremin(), .decibels = -19, .pan = -0.25f, .reverb = 0.6f, .echo = 0.2f}},
        {"drips", {.instrument = bell(), .decibels = -27, .width = 0.8f, .reverb = 0.7f, .echo = 0.4f, .layer = 1}},
        {"sleigh", {.instrument = shaker(), .decibels = -22, .pan = -0.35f, .reverb = 0.4f, .layer = 1}},
        {"fight kick", {.instrument = kick(), .decibels = -10, .tension = true}},
        {"fight snare", {.instrument = snare(), .decibels = -16, .reverb = 0.3f, .tension = true}},
        {"fight anvil", {.instrument = anvil(0.3f), .decibels = -24, .width = 0.6f, .tension = true}},
        {"fight bass", {.instrument = driving_bass(), .decibels = -17, .tension = true}},
        {"fight figure", {.instrument = cold_lead(), .decibels = -22, .width = 0.5f, .echo = 0.2f, .tension = true}},
    };
}

std::vector<audio::Section> glassy_sections() {
    const audio::Line heart{"heart", "b1 b1? . . . . . . | b1 b1? . . . . . f#2?"};
    const audio::Line cracks{"crack", ". . x . | . . x? ."};
    const audio::Line sleigh{"sleigh", "x? . x x? x? . x x?"};
    const audio::Line drips{"drips", "3' . . 2' . . 1' . | . 3' . . 2' . 3' 1'", 12};
    const audio::Line thaw{"drips", "1' 3' 2' 3' 1' 2' 3' 2'", 12};
    const std::string call =
        "f#5 - - b5 c#6 - d6 - | b5 - - - - - f#5 g5 | a5 - - d6 e6 - f#6 - | e6 - - - c#6 - - . |";
    const std::string asked =
        call + "d6 - - c#6 b5 - f#5 - | g5 - - b5 f#6 - - - | e6 - d6 - b5 - g5 - | a5 - - - - - . .";
    const std::string answered =
        call + "g6 - - f#6 e6 - b5 - | d6 - - b5 f#5 - g5 - | a5 - - - c#6 - - - | b5 - - - - - . .";
    const std::string lights =
        "d5 - f#5 - | e5 - - a5 | f#5 - a5 d6 | b5 - - g#5 | g5 - b5 d6 | c#6 - a5 e5 | f#5 - e5 d5 | c#5 - - .";
    return {
        {"Bm | G | Bm | A", {heart, drips, {"box", ". . f#6 . | d6 - - . | . . f#6 . | c#6 - e6 ."}}},
        {"Bm | G | D | A | Bm | G | Em | F#m", {heart, cracks, drips, {"box", asked}}},
        {"G | A | D | E | G | A | Bm | F#m",
         {heart, cracks, sleigh, thaw, {"theremin", lights}, {"wind", ". | . | . | . | . | . | x | -"}}},
        {"Bm | G | D | A | Em | G | F#m | Bm",
         {heart, cracks, sleigh, drips, {"box", answered}, {"theremin", "2? | 3? | 2? | 3?"}}},
    };
}

}  // namespace

audio::Song glassy_song() {
    return {.key = "b minor",
            .tempo = 78,
            .reverb = 4,
            .band = glassy_band(),
            .chords = {{"A", "a1 a3 c#4 e4"},
                       {"Bm", "b1 a3 d4 f#4"},
                       {"D", "d2 a3 e4 f#4"},
                       {"E", "e2 g#3 b3 f#4"},
                       {"Em", "e2 g3 d4 f#4"},
                       {"F#m", "f#2 a3 c#4 e4"},
                       {"G", "g1 b3 d4 f#4"}},
            .sections = glassy_sections(),
            .throughout = {{"glasses", "*"},
                           {"bass", "0 - - - - - v? -"},
                           {"piano", "0' 1? 2? 3 - 2? 1? -"},
                           {"fight kick", "x . . x . . x . x . . x . . x ."},
                           {"fight snare", ". x . x . x . x"},
                           {"fight anvil", ". b5 . f#6 . b5 b5 f#6 . b5 . f#6 . b5 f#6 b5"},
                           {"fight bass", "0! 0 0' 0! 0 0' 0! 0' 0! 0 0' 0! 0 0' v 0'"},
                           {"fight figure", "3'! 1' 2' 3'! 1' 2' 3'! 2' 3'! 1' 2' 3'! 1' 2' 1' 3"}}};
}

}  // namespace art::sound
