// "Hot Path": funk for a factory, in G Dorian. Anvils and steam keep time with a slapped bass, and horns bark the
// motif. The bridge opens out into long notes, and the machines have four bars to themselves before the horns return.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> foundry_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -8}},
        {"snare", {.instrument = snare(), .decibels = -12, .reverb = 0.25f}},
        {"hat", {.instrument = hi_hat(0.08f), .decibels = -14, .pan = -0.3f}},
        {"pulse", {.instrument = rim(), .decibels = -12, .reverb = 0.1f, .metronome = true}},
        {"anvil", {.instrument = anvil(0.45f), .decibels = -17, .pan = 0.3f, .reverb = 0.35f}},
        {"steam", {.instrument = steam(), .decibels = -16, .width = 0.6f, .reverb = 0.2f}},
        {"bass", {.instrument = slap_bass(), .decibels = -15}},
        {"organ", {.instrument = pad(1100), .decibels = -27, .width = 0.7f, .reverb = 0.3f, .pump = 0.4f}},
        {"horns", {.instrument = brass(), .decibels = -17, .reverb = 0.25f, .echo = 0.12f, .layer = 1}},
        {"clavinet", {.instrument = clavinet(), .decibels = -19, .pan = -0.15f, .width = 0.4f, .layer = 2}},
        {"pipes", {.instrument = anvil(0.14f), .decibels = -17, .width = 0.7f, .reverb = 0.2f, .layer = 3}},
        {"whistle", {.instrument = bright_lead(), .decibels = -26, .pan = 0.2f, .reverb = 0.3f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -14, .width = 0.4f, .reverb = 0.2f, .tension = true}},
        {"chase stabs", {.instrument = stab(), .decibels = -20, .width = 0.5f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -24, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> foundry_sections() {
    const audio::Line kicks{"kick", "x . . x . . . . . . x . . . . . | x . . x . . . x? . . x . . x . ."};
    const audio::Line snares{"snare", ". . . . x . . x? . x? . . x . . . | . . . . x . . . . x? . . x . x? x?"};
    const audio::Line hammer{"anvil", "2'! . . . . . 1' . . . . . . . 1' . | . . 2' . . . 1' . . . . 2'! . . . ."};
    const audio::Line slap{"bass", "0! - . 0 . . 0'! . . 0 0 . v . 0' . | 0! - . 0 . . 0'! 0 . . 0 . . v 0'! v"};

    const std::string motif = "g4 - - . . . d5! - - . . . c5 - bb4 - |";
    const std::string call = motif +
                             "c5 - . bb4 . . g4 - - . f4 . g4 - . . | g4 - - . . . e5! - - . . . d5 - c5 - |"
                             "d5 - . c5 . . g4 - - - . . . . . .";
    const std::string reply = motif +
                              "c5 - . d5 . . f5 - - . d5 . g5! - . . | f5 - . d5 . . bb4 - - . d5 . f5 - . . |"
                              "e5 - . c5 . . g4 - - . bb4 . c5! - . .";
    const std::string verse = call + '|' + reply;
    const std::string bridge =
        "g4 - - bb4 - - g4 eb4 | f4 - - a4 - - c5 a4 | d5 - - g5 - - f5 d5 | . bb4 c5 d5 . f5 g5 . |"
        "g5 - - eb5 - - bb4 eb5 | f5 - - c5 - - a4 c5 | d5 - - f#5 - - a5 . | d5! . d5! . . c5 a4 f#4";

    return {
        {"Gm | Gm | C | C | Gm | Gm | Bb | C", {kicks, snares, hammer, slap, {"horns", verse}, {"whistle", verse, 12}}},
        {"Eb | F | Gm | Gm | Eb | F | D | D",
         {{"kick", "x x x x"},
          snares,
          hammer,
          {"bass", "0! . 0' 0 . 0 0' . 0! . 0' 0 . v 0' ."},
          {"horns", bridge},
          {"whistle", bridge, 12}}},
        {"Gm | Gm | Gm | D",
         {kicks,
          {"snare", ". x . x | . x . x | . x . x | . . x . x x? x x!"},
          {"anvil", "2'! . 1' 2' . 1' 3' . 2'! . 1' 2' . 3' 1' 1'"},
          {"bass", "0! - - 0 - - 0' 0"},
          {"horns", "g4! . . . . . f4 g4 | . | g4! . . . . . bb4 d5 | a4! . . . . . . ."}}},
        {"Gm | Gm | Bb | C", {kicks, snares, hammer, slap, {"horns", reply}, {"whistle", reply, 12}}},
    };
}

}  // namespace

audio::Song foundry_song() {
    return {.key = "g minor",
            .tempo = 112,
            .reverb = 1.2f,
            .band = foundry_band(),
            .chords = {{"Bb", "bb1 bb3 d4 f4"},
                       {"C", "c2 g3 c4 e4"},
                       {"D", "d2 a3 d4 f#4"},
                       {"Eb", "eb2 g3 bb3 eb4"},
                       {"F", "f1 a3 c4 f4"},
                       {"Gm", "g1 bb3 d4 g4"}},
            .sections = foundry_sections(),
            .throughout = {{"organ", "*"},
                           {"pulse", "x . x ."},
                           {"hat", "x x? x x? x x? x x? x x? x x? x x? . ."},
                           {"steam", ". . . . . . . x"},
                           {"clavinet", ". . *! . . * . *? . . *! . . *? * ."},
                           {"pipes", ". 3 . . 1' 3 . . 2' . . 3 . 1' . 3", 12},
                           {"chase toms", "g2! . g2 . . d3 . g2 g2! . g2 . d3 d3 bb2 g2"},
                           {"chase stabs", "*! . . * . . * .", 12},
                           {"chase siren", "3' - 3' -", 12}}};
}

}  // namespace art::sound
