// "Cold Aisle": minimal techno in F sharp minor, leaning on the G above it. The motif is clipped into blips over a
// rolling bass and one echoing chord. It moves up a fourth, the kick drops away for four bars, and all comes back.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> machine_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -8}},
        {"hat", {.instrument = hi_hat(0.16f), .decibels = -13, .pan = 0.2f}},
        {"rim", {.instrument = rim(), .decibels = -15, .width = 0.5f, .echo = 0.3f}},
        {"pulse", {.instrument = rim(), .decibels = -13, .reverb = 0.1f, .metronome = true}},
        {"crash", {.instrument = crash(), .decibels = -21, .width = 0.4f, .reverb = 0.3f}},
        {"riser", {.instrument = riser(1.9f), .decibels = -20, .reverb = 0.4f}},
        {"bass", {.instrument = driving_bass(), .decibels = -11, .pump = 0.5f}},
        {"stab", {.instrument = stab(), .decibels = -20, .width = 0.6f, .reverb = 0.4f, .echo = 0.6f}},
        {"hum", {.instrument = glass_pad(), .decibels = -30, .width = 0.8f, .pump = 0.7f}},
        {"lead", {.instrument = cold_lead(), .decibels = -15, .reverb = 0.25f, .echo = 0.4f, .layer = 1}},
        {"acid", {.instrument = acid_bass(), .decibels = -23, .width = 0.3f, .echo = 0.2f, .layer = 2}},
        {"clap", {.instrument = clap(), .decibels = -11, .reverb = 0.3f, .layer = 2}},
        {"ticks", {.instrument = hi_hat(0.05f), .decibels = -11, .pan = -0.35f, .layer = 3}},
        {"data", {.instrument = marimba(), .decibels = -21, .width = 0.8f, .echo = 0.3f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -14, .width = 0.4f, .tension = true}},
        {"chase alarm", {.instrument = chip_pulse(0.3f), .decibels = -21, .width = 0.6f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -24, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> machine_sections() {
    const audio::Line floor{"kick", "x x x x | x x x x | x x x x | x . x . x . x x?"};
    const audio::Line splash{"crash", "x | . | . | . | . | . | . | ."};
    const audio::Line rolling{"bass", ". . 0! 0 . . 0! 0 . . 0! 0 . 0 0'! 0"};
    const audio::Line stabs{"stab", ". . . *! . . . . . . * . . . . . | . . . *! . . * . . . . . . . *? ."};
    const audio::Line claps{"clap", ". x . x"};

    const std::string motif = "f#4 . . c#5! . . b4 a4 |";
    const std::string boot = motif + "b4 . . a4 . . f#4 . |" + motif + "b4 . . g4 . . d5 . |" + motif +
                             "b4 . . c#5 . . e5 . | f#5 . . d5 . . a4 . | b4 . . g#4 . . e4 .";
    const std::string load =
        "b4 . . f#5! . . e5 d5 | . . f#5 . d5 . b4 . | c#5 . . a5! . . g#5 f#5 | . . c#5 . a4 . c#5 . |"
        "d5 . . a5! . . f#5 e5 | . . f#5 . d5 . a4 . | g#5 . . e5 . . c#5 . | g#4 . c#5 . e5 . g#5 .";
    const std::string idle = "f#5 - - a5 | f#5 - - d5 | d5 - - b4 | g4 b4 d5 g5";

    return {
        {"F#m | F#m | F#m | G | F#m | F#m | D | E", {floor, splash, rolling, stabs, claps, {"lead", boot}}},
        {"Bm | Bm | F#m | F#m | D | D | C#m | C#m", {floor, rolling, stabs, claps, {"lead", load}}},
        {"D | Bm | G | G",
         {{"kick", "x . . . | x . . . | x . x . | x x x x"},
          {"riser", ". | . | . | x"},
          {"bass", "0 - - 0 - - 0 -"},
          {"stab", "* . . * . . * ."},
          {"lead", idle}}},
        {"F#m | F#m | F#m | G | F#m | F#m | D | E",
         {floor, splash, rolling, claps, {"stab", ". . . *! . . * . . . . *! . . * ."}, {"lead", boot, 12}}},
    };
}

}  // namespace

audio::Song machine_song() {
    return {.key = "f# minor",
            .tempo = 126,
            .reverb = 2.2f,
            .band = machine_band(),
            .chords = {{"Bm", "b1 f#3 b3 d4"},
                       {"C#m", "c#2 g#3 c#4 e4"},
                       {"D", "d2 f#3 a3 d4"},
                       {"E", "e2 g#3 b3 e4"},
                       {"F#m", "f#1 f#3 a3 c#4"},
                       {"G", "g1 g3 b3 d4"}},
            .sections = machine_sections(),
            .throughout = {{"hat", ". x . x . x . x"},
                           {"rim", ". . . . . . . x . . . . . x? . . | . . . . . . . x . . x? . . . . x"},
                           {"hum", "*", 12},
                           {"acid", "1! 1 . 1' 1 . 3! 1 . 1 2'! . 1 3 . 1'", -12},
                           {"ticks", "x x? . x? x x? . x x x? . x? x x? . x"},
                           {"data", "3' . 1' . . 2' . 3' . . 1' 2' . . 3' .", 12},
                           {"chase toms", ". . f#2! . . f#2 . c#3 . . f#2! . c#3 . f#2 f#2"},
                           {"chase alarm", "3' 1' 3' 1' . . . . 3' 1' 3' 1' . . . .", 12},
                           {"chase siren", "1'", 12},
                           {"pulse", "x x x x"}}};
}

}  // namespace art::sound
