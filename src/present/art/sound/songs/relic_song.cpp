// "Do Not Delete": C minor, swung, on an old console and a music box. The box plays the motif over an oom-pah and the
// crackle of dust. The middle walks round the circle of fifths, and then the console takes the tune for itself.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> relic_band() {
    return {
        {"kick", {.instrument = chip_kick(), .decibels = -5}},
        {"snare", {.instrument = chip_snare(), .decibels = -12, .reverb = 0.15f}},
        {"dust", {.instrument = dust(), .decibels = -12, .width = 0.8f}},
        {"bass", {.instrument = chip_bass(), .decibels = -9}},
        {"chords", {.instrument = chip_pulse(0.35f), .decibels = -19, .width = 0.5f, .reverb = 0.3f}},
        {"reeds", {.instrument = glass_pad(), .decibels = -28, .width = 0.7f, .reverb = 0.4f}},
        {"box", {.instrument = music_box(), .decibels = -18, .pan = 0.1f, .reverb = 0.45f, .layer = 1}},
        {"console", {.instrument = chip_pulse(2), .decibels = -18, .pan = -0.1f, .reverb = 0.25f, .layer = 1}},
        {"arpeggio", {.instrument = chip_pulse(0.25f), .decibels = -20, .width = 0.7f, .reverb = 0.2f, .layer = 2}},
        {"hat", {.instrument = hi_hat(0.14f), .decibels = -13, .pan = 0.3f, .layer = 3}},
        {"ghost", {.instrument = flute(), .decibels = -23, .pan = -0.3f, .reverb = 0.6f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -14, .width = 0.4f, .tension = true}},
        {"chase alarm", {.instrument = chip_pulse(0.4f), .decibels = -21, .width = 0.6f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -25, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> relic_sections() {
    const audio::Line kicks{"kick", "x . . . x . . . | x . . x? x . . ."};
    const audio::Line snares{"snare", ". x . x | . x . x | . x . x | . . x . . x? x x?"};
    const audio::Line oom{"bass", "0 - . . v - . 0?"};
    const audio::Line pah{"chords", ". . * . . . * . | . . * . . *? * ."};
    const audio::Line walking{"bass", "0 - 0' . v - 0' v"};

    const std::string lullaby =
        "c5 - - g5 - - f5 eb5 | f5 - - eb5 - - c5 . | c5 - - ab5 - - g5 f5 | g5 - d5 - b4 - g4 . |"
        "c5 - - g5 - - f5 eb5 | eb5 - - c6 - - bb5 ab5 | ab5 g5 f5 c5 d5 - b4 d5 | c5 - - - . . . .";
    const std::string stairs =
        "ab5 - c6 ab5 f5 - . f5 | bb5 - d6 bb5 f5 - . ab5 | g5 - bb5 g5 eb5 - . g5 | ab5 - eb5 - c5 - . . |"
        "f5 - - c6 - - bb5 ab5 | g5 - - eb5 - - c5 eb5 | c6 - ab5 - eb5 - c5 - | d5 - g5 - b5 - . .";

    return {
        {"Cm | Cm | Fm | G | Cm | Ab | Fm G | Cm", {kicks, snares, oom, pah, {"box", lullaby}}},
        {"Fm | Bb | Eb | Ab | Fm | Cm | Ab | G",
         {kicks, snares, walking, {"chords", "* . . * . . . ."}, {"box", stairs}}},
        {"Cm | Cm | Fm | G | Cm | Ab | Fm G | Cm",
         {{"kick", "x x x x"}, snares, walking, pah, {"console", lullaby}, {"box", ". . . 3'? | . . 2'? 1'?", 12}}},
    };
}

}  // namespace

audio::Song relic_song() {
    return {.key = "c minor",
            .tempo = 118,
            .swing = 0.66,
            .reverb = 1.8f,
            .band = relic_band(),
            .chords = {{"Ab", "ab1 ab3 c4 eb4"},
                       {"Bb", "bb1 bb3 d4 f4"},
                       {"Cm", "c2 g3 c4 eb4"},
                       {"Eb", "eb2 g3 bb3 eb4"},
                       {"Fm", "f2 ab3 c4 f4"},
                       {"G", "g1 g3 b3 d4"}},
            .sections = relic_sections(),
            .throughout = {{"reeds", "* *"},
                           {"dust", "x? . . x . x? . . . x . . x? x? . . | . x? . . x . . x? x? . . . . x . x?"},
                           {"arpeggio", "1 2 3 1' 3' 2' 1' 3"},
                           {"hat", "x . x x? x . x x?"},
                           {"ghost", "3 2 | 1 3", 12},
                           {"chase toms", "c3! c3 g2 c3 c3! c3 eb3 g2"},
                           {"chase alarm", "3' 2' 3' 2' 3' 2' 3' 2'", 12},
                           {"chase siren", "1'", 12}}};
}

}  // namespace art::sound
