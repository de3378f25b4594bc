// "Ship It": A minor, flat out. The verse's hook leaps a fifth in a rhythm of 3 + 3 + 2. The chorus turns that leap
// into a fall and lifts it an octave, and the breakdown plays it on a bell at half the speed.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> drive_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -8}},
        {"snare", {.instrument = snare(), .decibels = -13, .reverb = 0.2f}},
        {"hat", {.instrument = hi_hat(0.1f), .decibels = -14, .pan = 0.3f}},
        {"open hat", {.instrument = hi_hat(0.4f), .decibels = -18, .pan = -0.25f, .layer = 3}},
        {"crash", {.instrument = crash(), .decibels = -18, .width = 0.4f, .reverb = 0.2f}},
        {"riser", {.instrument = riser(1.7f), .decibels = -19, .reverb = 0.4f}},
        {"bass", {.instrument = driving_bass(), .decibels = -13, .pump = 0.5f}},
        {"pad", {.instrument = pad(1900), .decibels = -27, .width = 0.7f, .reverb = 0.35f, .pump = 0.6f}},
        {"pluck", {.instrument = pluck(), .decibels = -24, .width = 0.6f, .reverb = 0.15f, .echo = 0.3f, .layer = 2}},
        {"lead", {.instrument = bright_lead(), .decibels = -20, .reverb = 0.25f, .echo = 0.25f, .layer = 1}},
        {"brass", {.instrument = brass(), .decibels = -23, .pan = -0.3f, .reverb = 0.3f, .layer = 3}},
        {"bell", {.instrument = bell(), .decibels = -16, .width = 0.2f, .reverb = 0.5f, .echo = 0.45f, .layer = 1}},
        {"chimes", {.instrument = marimba(), .decibels = -17, .width = 0.5f, .echo = 0.3f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -15, .width = 0.4f, .reverb = 0.2f, .tension = true}},
        {"chase stabs", {.instrument = brass(), .decibels = -23, .width = 0.5f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -25, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> drive_sections() {
    const std::string backbeat = ". x . x |";
    const std::string fill = ". . . . x . . x? . x? x . x x? x x!";
    const audio::Line floor{"kick", "x x x x"};
    const audio::Line snares{"snare",
                             backbeat + backbeat + backbeat + ". x . x | . x . x | . x . x | . x . x |" + fill};
    const audio::Line hats{"hat", "x? x? x . x? x? x . x? x? x . x? x? x x?"};
    const audio::Line splash{"crash", "x | . | . | . | . | . | . | ."};
    const audio::Line rise{"riser", ". | . | . | . | . | . | . | x"};
    const audio::Line eighths{"bass", "0 0! 0 0! 0 0! 0' 0! | 0 0! 0 0! 0 0! v 0'"};
    const audio::Line gallop{"bass", "0 . 0' 0 0 . 0' 0 0 . 0' 0 0 . 0' v"};
    const audio::Line chords{"pad", "*"};
    const audio::Line ripple{"pluck", "1! 2 3 1'! 2 3 2'! 3 1! 2 3 1'! 2 3 2'! 1'"};

    const std::string hook = "a4 - - e5! - - d5 c5 | d5 - - c5 - - a4 . | g4 - - c5 - - d5 e5 |";
    const std::string question = hook +
                                 "d5 - - - . . b4 g4 | a4 - - e5! - - d5 c5 | d5 - - f5! - - e5 c5 |"
                                 "d5 - - b4 - - g4 b4 | e5 - - - - - . .";
    const std::string answer = hook +
                               "g5! - - - . . e5 d5 | f5 - - e5 - - d5 . | g5 - - e5 - - b4 . |"
                               "a5 - - f5 - - c5 f5 | g5 - - - . g5 a5 b5";
    const std::string refrain =
        "c6 - - a5 - - g5 a5 | b5 - - g5 - - d5 . | b5 - - g5 - - e5 g5 | a5 - - e5 - - c5 d5 |";
    const std::string climb =
        refrain + "e5 - f5 - a5 - c6 - | d6 - - b5 - - g5 - | a5 - - - - - b5 a5 | g#5 - - - e5 - . .";
    const std::string home = refrain + "a5 - c6 - a5 - f5 - | g5 - - d6 - - b5 - | a5 | .";
    const std::string memory =
        "a4 - - e5 | - - d5 c5 | d5 - - c5 | - - g4 . | a4 - - f5 | - - e5 c5 | c5 - a4 c5 | b4 - e5 .";

    return {
        {"Am | Am | F | G",
         {floor, hats, eighths, chords, ripple, {"snare", ". | . | . |" + fill}, {"crash", "x | . | . | ."}}},
        {"Am | F | C | G | Am | F | G | E", {floor, snares, hats, splash, eighths, chords, ripple, {"lead", question}}},
        {"Am | F | C | G | Dm | Em | F | G", {floor, snares, hats, rise, eighths, chords, ripple, {"lead", answer}}},
        {"F | G | Em | Am | F | G | Esus | E", {floor, snares, hats, splash, gallop, chords, ripple, {"lead", climb}}},
        {"F | G | Em | Am | F | G | Am | Am",
         {floor, snares, hats, splash, gallop, chords, ripple, {"lead", home}, {"brass", home, -12}}},
        {"Dm | Am | F | C | Dm | Am | F | E",
         {{"kick", "x . . x . . . . | x . . x . . x ."},
          {"snare", ". . x . | . . x . | . . x . | . . x . | . . x . | . . x . | . x . x |" + fill},
          {"hat", "x x? x x? x x? x x?"},
          splash,
          rise,
          {"bass", "0 - - 0 - - 0' v"},
          chords,
          {"pluck", "1 3 2' 3 1' 3 2' 3"},
          {"bell", memory, 12}}},
    };
}

}  // namespace

audio::Song drive_song() {
    return {.key = "a minor",
            .tempo = 140,
            .reverb = 1.6f,
            .band = drive_band(),
            .chords = {{"Am", "a1 a3 c4 e4"},
                       {"C", "c2 g3 c4 e4"},
                       {"Dm", "d2 a3 d4 f4"},
                       {"E", "e2 g#3 b3 e4"},
                       {"Em", "e2 g3 b3 e4"},
                       {"Esus", "e2 a3 b3 e4"},
                       {"F", "f1 a3 c4 f4"},
                       {"G", "g1 g3 b3 d4"}},
            .sections = drive_sections(),
            .throughout = {{"open hat", ". x . x . x . x"},
                           {"chimes", ". . 3' . . 2' . 1' | . . 1' . . 2' 3' .", 12},
                           {"chase toms", "a2! . . a2 . . d3 . . a2 a2 . e3 d3 c3 a2"},
                           {"chase stabs", "*! . . * . . * . *! . . * . . * .", 12},
                           {"chase siren", "3' - 3' -", 12}}};
}

}  // namespace art::sound
