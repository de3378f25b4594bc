// "Zero Hour": E minor, and faster than any other piece, over a clock that never stops. The bosses' theme comes a tone
// higher, and the places' motif answers it. A tower strikes the quarters in the minor, and both climb to the end.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> finale_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -9.5f}},
        {"snare", {.instrument = snare(), .decibels = -12, .reverb = 0.25f}},
        {"clock", {.instrument = rim(), .decibels = -17, .width = 0.5f, .reverb = 0.15f}},
        {"hat", {.instrument = hi_hat(0.1f), .decibels = -16, .pan = -0.3f}},
        {"pulse", {.instrument = rim(), .decibels = -13, .reverb = 0.1f, .metronome = true}},
        {"crash", {.instrument = crash(), .decibels = -18, .width = 0.5f, .reverb = 0.2f}},
        {"toms", {.instrument = tom(), .decibels = -14, .width = 0.35f, .reverb = 0.3f}},
        {"riser", {.instrument = riser(2.7f), .decibels = -19, .reverb = 0.4f}},
        {"bass", {.instrument = growling_bass(), .decibels = -13.5f, .pump = 0.3f}},
        {"pad", {.instrument = pad(2100), .decibels = -28, .width = 0.7f, .reverb = 0.45f}},
        {"brass", {.instrument = brass(), .decibels = -17, .pan = -0.1f, .reverb = 0.3f, .layer = 1}},
        {"tower", {.instrument = bell(), .decibels = -15, .width = 0.2f, .reverb = 0.7f, .echo = 0.3f, .layer = 1}},
        {"pluck", {.instrument = pluck(), .decibels = -24, .width = 0.6f, .echo = 0.25f, .layer = 2}},
        {"lead", {.instrument = wide_lead(), .decibels = -22, .pan = 0.1f, .reverb = 0.3f, .echo = 0.2f, .layer = 3}},
        {"anvil", {.instrument = anvil(0.3f), .decibels = -19, .width = 0.4f, .reverb = 0.3f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -15, .width = 0.5f, .tension = true}},
        {"chase stabs", {.instrument = brass(), .decibels = -24, .width = 0.5f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -25, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> finale_sections() {
    const std::string tumble = ". . . . . . . . b3 b3 g3 g3 e3 e3 b2 b2!";
    const audio::Line stamp{"kick", "x . . x . . x . | x . . x . . x x?"};
    const audio::Line floor{"kick", "x x x x"};
    const audio::Line snares{"snare", ". x . x | . . x . . x? x x?"};
    const audio::Line hats{"hat", "x x? x? x? x x? x? x? x x? x? x? x x? x x?"};
    const audio::Line splash{"crash", "x | . | . | ."};
    const audio::Line fill{"toms", ". | . | . | . | . | . | . |" + tumble};
    const audio::Line rise{"riser", ". | . | . | . | . | . | x | -"};
    const audio::Line riff{"bass", "0! 0 0 0! 0 0 0'! v"};
    const audio::Line gallop{"bass", "0! . 0 0 0! . 0 0 0! . 0 0 0' . v v"};

    const std::string threat =
        "e4 - . e4 b4! - a#4 b4 | g4 - - e4 - - . . | f4 - . f4 c5! - b4 c5 | b4 - - g4 - - . . |"
        "e4 - . e4 b4! - a#4 b4 | e5 - - c5 - - g4 - | a4 - c5 - e5 - c5 a4 | b4 - - - d#5 - f#5 -";
    const std::string answer =
        "e5 - - b5! - - a5 g5 | a5 - - g5 - - e5 . | d5 - - g5 - - a5 b5 | a5 - - - . . f#5 d5 |"
        "e5 - - b5! - - a5 g5 | g5 - - c6! - - b5 g5 | a5 - - e5 - - a5 c6 | b5 - - - - - . .";
    const std::string quarters = "g5 f#5 | e5 b4 | e5 g5 | f#5 b4 | g5 e5 | f#5 b4 | b4 f#5 | g5 e5";
    const std::string climb =
        "c5 - . c5 g5! - f#5 g5 | d5 - . d5 a5! - g5 a5 | e5 - . e5 b5! - a#5 b5 | d6 - - b5 - - g5 b5 |"
        "c6 - - a5 - - c6 e6 | f6! - - c6 - - a5 c6 | b5 - d#6 - f#6! - - - | f#6 - d#6 - b5 - f#5 .";

    return {
        {"Em | Em | Em | F",
         {stamp, splash, riff, {"tower", "e4! | e4! | e4! | f4!"}, {"toms", "e3! . . e3 . . b2 . | . | . |" + tumble}}},
        {"Em | Em | F | Em | Em | C | Am | B",
         {stamp, snares, hats, splash, fill, riff, {"brass", threat}, {"lead", threat, 12}}},
        {"Em | C | G | D | Em | C | Am | B",
         {floor, snares, hats, splash, fill, gallop, {"brass", answer, -12}, {"lead", answer}}},
        {"Em | Em | C | B | C | B | B | Em",
         {stamp,
          {"snare", ". . x! ."},
          rise,
          fill,
          {"bass", "0! - - 0 - - 0 0"},
          {"tower", quarters},
          {"tower", quarters, -12}}},
        {"C | D | Em | G | Am | F | B | B",
         {floor, snares, hats, splash, fill, rise, gallop, {"brass", climb, -12}, {"lead", climb}}},
    };
}

}  // namespace

audio::Song finale_song() {
    return {.key = "e minor",
            .tempo = 172,
            .reverb = 2.2f,
            .band = finale_band(),
            .chords = {{"Am", "a1 a3 c4 e4"},
                       {"B", "b1 b3 d#4 f#4"},
                       {"C", "c2 g3 c4 e4"},
                       {"D", "d2 a3 d4 f#4"},
                       {"Em", "e2 b3 e4 g4"},
                       {"F", "f2 a3 c4 f4"},
                       {"G", "g1 b3 d4 g4"}},
            .sections = finale_sections(),
            .throughout = {{"pad", "*"},
                           {"clock", "e5 b4 e5 b4"},
                           {"pluck", "1'! 3 2 3 2'! 3 2 3 3'! 3 2 3 2'! 1' 3 2"},
                           {"anvil", ". . 1' . . 1'? 3' ."},
                           {"chase toms", "e3! . e3 e3 b2 . e3 . e3! . e3 e3 g3 g3 b2 b2"},
                           {"chase stabs", ". . *! . . . * * . . *! . . . * *", 12},
                           {"chase siren", "3' - 3' -", 12},
                           {"pulse", "x x x x"}}};
}

}  // namespace art::sound
