// "Blocker": D minor, leaning on the E flat above it. Low brass states a theme that snags on the tritone, and a
// long-breathed anthem answers for Hoppy. The theme returns an octave up, then stalks back to the start at half time.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> boss_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -9}},
        {"snare", {.instrument = snare(), .decibels = -12, .reverb = 0.25f}},
        {"hat", {.instrument = hi_hat(0.12f), .decibels = -15, .pan = -0.3f}},
        {"pulse", {.instrument = rim(), .decibels = -12, .reverb = 0.1f, .metronome = true}},
        {"crash", {.instrument = crash(), .decibels = -18, .width = 0.5f, .reverb = 0.2f}},
        {"toms", {.instrument = tom(), .decibels = -14, .width = 0.35f, .reverb = 0.3f}},
        {"riser", {.instrument = riser(1.5f), .decibels = -19, .reverb = 0.4f}},
        {"bass", {.instrument = growling_bass(), .decibels = -13, .pump = 0.3f}},
        {"pad", {.instrument = pad(1500), .decibels = -28, .width = 0.7f, .reverb = 0.45f}},
        {"pluck", {.instrument = pluck(), .decibels = -25, .width = 0.6f, .echo = 0.25f, .layer = 2}},
        {"brass", {.instrument = brass(), .decibels = -17, .pan = -0.1f, .reverb = 0.3f, .layer = 1}},
        {"lead", {.instrument = bright_lead(), .decibels = -21, .pan = 0.1f, .reverb = 0.3f, .echo = 0.2f, .layer = 3}},
        {"bell", {.instrument = bell(), .decibels = -16, .width = 0.3f, .reverb = 0.6f, .echo = 0.4f, .layer = 1}},
        {"ride", {.instrument = hi_hat(0.45f), .decibels = -18, .pan = 0.35f, .layer = 3}},
        {"anvil", {.instrument = anvil(0.3f), .decibels = -19, .width = 0.4f, .reverb = 0.3f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -16, .width = 0.5f, .tension = true}},
        {"chase stabs", {.instrument = brass(), .decibels = -24, .width = 0.5f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -25, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> boss_sections() {
    const std::string tumble = ". . . . . . . . a3 a3 f3 f3 d3 d3 a2 a2!";
    const audio::Line kicks{"kick", "x . . x . . x . x . x . . . . . | x . . x . . x . x . x . . . x x?"};
    const audio::Line snares{"snare", ". x . x | . . . . x . . x? . . . . x . . x?"};
    const audio::Line hats{"hat", "x x? x x? x x? x x?"};
    const audio::Line busy_hats{"hat", "x x? x? x x? x? x x? x x? x? x x? x? x x?"};
    const audio::Line splash{"crash", "x | . | . | ."};
    const audio::Line fill{"toms", ". | . | . | . | . | . | . |" + tumble};
    const audio::Line riff{"bass", "0! . 0 0! . 0 0' . 0! . 0 0! . 0 0' v"};
    const audio::Line chords{"pad", "*"};

    const std::string threat =
        "d4 - . d4 a4! - g#4 a4 | f4 - - d4 - - . . | eb4 - . eb4 bb4! - a4 bb4 |"
        "a4 - - f4 - - . . | d4 - . d4 a4! - g#4 a4 | d5 - - bb4 - - f4 - |";
    const std::string rising = threat + "g4 - bb4 - d5 - bb4 g4 | a4 - - - c#5 - e5 -";
    const std::string falling = threat + "d5 - c5 bb4 - a4 g4 - | a4 - - e4 - - a4 .";
    const std::string anthem =
        "f5 - - - - - d5 f5 | g5 - - - e5 - c5 - | a5 - - - - - f5 a5 | c6 - - - a5 - f5 - |"
        "bb5 - - a5 - - g5 - | g5 - - f5 - - eb5 - | e5 - - - a5 - g5 - | e5 - c#5 - a4 - . .";
    const std::string whisper =
        "d5 - . d5 | a5 - g#5 a5 | g5 - - eb5 | - - . . | d5 - . d5 | bb5 - a5 bb5 | a5 - - e5 | - - c#5 .";

    return {
        {"Dm | Dm | Dm | Eb",
         {kicks, hats, splash, riff, chords, {"toms", "d3! . . d3 . . a2 . | . | d3! . . d3 . . a2 . |" + tumble}}},
        {"Dm | Dm | Eb | Dm | Dm | Bb | Gm | A", {kicks, snares, hats, splash, fill, riff, chords, {"brass", rising}}},
        {"Bb | C | Dm | F | Gm | Eb | A | A",
         {{"kick", "x x x x"},
          snares,
          busy_hats,
          splash,
          fill,
          {"bass", "0 0! 0' 0! 0 0! 0' 0!"},
          chords,
          {"lead", anthem},
          {"brass", anthem, -12}}},
        {"Dm | Dm | Eb | Dm | Dm | Bb | Gm | A",
         {kicks, snares, busy_hats, splash, fill, riff, chords, {"brass", falling}, {"lead", falling, 12}}},
        {"Dm | Dm | Eb | Eb | Bb | Gm | A | A",
         {{"kick", "x . . x . . . ."},
          {"snare", ". . x! ."},
          hats,
          fill,
          {"riser", ". | . | . | . | . | . | . | x"},
          {"bass", "0! - - 0 - - 0 0"},
          chords,
          {"bell", whisper}}},
    };
}

}  // namespace

audio::Song boss_song() {
    return {.key = "d minor",
            .tempo = 156,
            .reverb = 2,
            .band = boss_band(),
            .chords = {{"A", "a1 a3 c#4 e4"},
                       {"Bb", "bb1 bb3 d4 f4"},
                       {"C", "c2 g3 c4 e4"},
                       {"Dm", "d2 a3 d4 f4"},
                       {"Eb", "eb2 g3 bb3 eb4"},
                       {"F", "f2 a3 c4 f4"},
                       {"Gm", "g1 bb3 d4 g4"}},
            .sections = boss_sections(),
            .throughout = {{"pluck", "3'! 2' 1' 3! 2' 1' 3! 2 3'! 2' 1' 3! 2' 1' 3! 1'"},
                           {"ride", "x x x x"},
                           {"pulse", "x x x x"},
                           {"anvil", ". . 1' . . . 1' 3'?"},
                           {"chase toms", "d3! . d3 d3 a2 . d3 . d3! . d3 d3 f3 f3 a2 a2"},
                           {"chase stabs", ". . *! . . . * * . . *! . . . * *", 12},
                           {"chase siren", "3' - 3' -", 12}}};
}

}  // namespace art::sound
