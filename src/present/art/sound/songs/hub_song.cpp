// "Green Build": C major, unhurried and lightly swung. The bass walks down from F to C under a tune that keeps
// climbing the other way. The bridge borrows an E major and an F minor, and a bell echoes the tune on the way out.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> hub_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -10}},
        {"rim", {.instrument = rim(), .decibels = -13, .pan = -0.1f, .reverb = 0.35f}},
        {"hat", {.instrument = hi_hat(0.1f), .decibels = -15, .pan = 0.35f}},
        {"shaker", {.instrument = shaker(), .decibels = -20, .pan = -0.4f}},
        {"bass", {.instrument = round_bass(), .decibels = -14}},
        {"piano", {.instrument = electric_piano(), .decibels = -22, .width = 0.45f, .reverb = 0.3f}},
        {"pad", {.instrument = pad(1300), .decibels = -33, .width = 0.8f, .reverb = 0.6f, .pump = 0.25f}},
        {"pluck", {.instrument = pluck(), .decibels = -24, .width = 0.7f, .reverb = 0.3f, .echo = 0.5f}},
        {"lead", {.instrument = soft_lead(), .decibels = -18, .reverb = 0.35f, .echo = 0.22f}},
        {"bell", {.instrument = bell(), .decibels = -20, .width = 0.3f, .reverb = 0.6f, .echo = 0.45f}},
    };
}

std::vector<audio::Section> hub_sections() {
    const audio::Line kicks{"kick", "x . . x? x . . . | x . . x? . x . ."};
    const audio::Line rims{"rim", ". x . x | . x . x | . x . x | . . x . . x? x x?"};
    const audio::Line hats{"hat", "x x? x x? x x? x x"};
    const audio::Line shakers{"shaker", "x? x x? x x? x x? x"};
    const audio::Line bass{"bass", "0 - . 0 0 - v . | 0 - . 0 0 - 0' 0?"};
    const audio::Line piano{"piano", "* - - *? * - . . | * - . *? * - - *?"};
    const audio::Line chords{"pad", "* *"};
    const audio::Line twinkle{"pluck", "1' 3' 2' 4' 3' 1' 4' 2'"};

    const std::string call =
        ". . a4 c5 e5 - - g5 | - - e5 - d5 - b4 - | . . f4 a4 c5 - - e5 | - - d5 - g4 - - . |"
        ". . a4 c5 e5 - - a5 |";
    const std::string open = call + "g5 - - e5 - - c5 - | d5 - e5 f5 e5 - c5 a4 | d5 - - - - - . .";
    const std::string closed = call + "b5 - - g5 a5 - e5 - | f5 - e5 c5 d5 - b4 - | c5 - - - - - . .";
    const std::string bridge =
        "e5 - - a5 - - g5 e5 | g#5 - - e5 - - d5 - | c5 - - a5 - - g5 e5 | g5 - - - - - . e5 |"
        "f5 - - a5 - - c6 - | b5 - - g5 - - e5 - | ab5 - - g5 f5 - d5 - | c5 - - - b4 - - .";

    return {
        {"F | Em | Dm | Gsus G", {shakers, bass, piano, chords, {"bell", ". . e6 g6 | . | . . c6 e6 | . d6 . ."}}},
        {"F | Em | Dm | C | F | Em Am | Dm | Gsus G", {kicks, rims, hats, bass, piano, {"lead", open}}},
        {"F | Em | Dm | C | F | Em Am | Dm G | C",
         {kicks, rims, hats, shakers, bass, piano, chords, twinkle, {"lead", closed}}},
        {"Am | E | F | C | Dm | Em | Fm | Gsus G",
         {kicks, rims, hats, shakers, bass, piano, chords, {"lead", bridge}, {"bell", bridge, 12}}},
        {"F | Em | Dm | C",
         {kicks,
          hats,
          bass,
          piano,
          twinkle,
          {"bell", ". . a5 c6 e6 - - g6 | - - e6 - d6 - b5 - | . . f5 a5 c6 - - e6 | - - d6 - c6 - - ."}}},
    };
}

}  // namespace

audio::Song hub_song() {
    return {.tempo = 104,
            .swing = 0.57,
            .reverb = 2.2f,
            .band = hub_band(),
            .chords = {{"Am", "a1 g3 a3 c4 e4"},
                       {"C", "c2 g3 b3 d4 e4"},
                       {"Dm", "d2 f3 a3 c4 e4"},
                       {"E", "e2 g#3 b3 d4 e4"},
                       {"Em", "e2 g3 b3 d4 g4"},
                       {"F", "f2 a3 c4 e4 g4"},
                       {"Fm", "f2 ab3 c4 d4 f4"},
                       {"G", "g1 f3 a3 b3 d4"},
                       {"Gsus", "g1 f3 a3 c4 d4"}},
            .sections = hub_sections()};
}

}  // namespace art::sound
