// "Free Fall": F Lydian, at half time. Chords drift over a held bass, and the motif floats on the raised fourth in a
// very large room. The second strain lifts it to the top of its range, and four bars of near stillness bring it home.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> orbit_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -7, .reverb = 0.1f}},
        {"snare", {.instrument = snare(), .decibels = -11, .reverb = 0.7f}},
        {"shaker", {.instrument = shaker(), .decibels = -16, .width = 0.6f, .reverb = 0.2f}},
        {"pulse", {.instrument = rim(), .decibels = -11, .reverb = 0.15f, .metronome = true}},
        {"wash", {.instrument = riser(2.4f), .decibels = -24, .reverb = 0.6f}},
        {"crash", {.instrument = crash(), .decibels = -22, .width = 0.5f, .reverb = 0.5f}},
        {"bass", {.instrument = round_bass(), .decibels = -11}},
        {"pad", {.instrument = glass_pad(), .decibels = -27, .width = 0.9f, .reverb = 0.6f}},
        {"lead", {.instrument = theremin(), .decibels = -19, .reverb = 0.5f, .echo = 0.4f, .layer = 1}},
        {"stars", {.instrument = pluck(), .decibels = -23, .width = 0.8f, .reverb = 0.4f, .echo = 0.5f, .layer = 2}},
        {"beacon", {.instrument = bell(), .decibels = -20, .width = 0.7f, .reverb = 0.6f, .echo = 0.5f, .layer = 3}},
        {"hat", {.instrument = hi_hat(0.08f), .decibels = -13, .width = 0.5f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -14, .width = 0.6f, .reverb = 0.3f, .tension = true}},
        {"chase pulse", {.instrument = driving_bass(), .decibels = -17, .width = 0.3f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -25, .width = 0.7f, .reverb = 0.6f, .tension = true}},
    };
}

std::vector<audio::Section> orbit_sections() {
    const audio::Line kicks{"kick", "x . . . . . . x? . . . . . . . . | x . . x? . . x . . . . . . . x? ."};
    const audio::Line snares{"snare", ". . x ."};
    const audio::Line splash{"crash", "x | . | . | . | . | . | . | ."};
    const audio::Line held{"bass", "0 - - - - - - 0' | 0 - - 0 - - - -"};

    const std::string adrift =
        "f4 - - c5 - - b4 a4 | b4 - - - - - g4 . | a4 - - e5 - - d5 c5 | d5 - - - - - . . |"
        "a4 - - e5 - - g5 e5 | b4 - - - - - g4 b4 | c5 - - a4 - - e5 - | d5 - - - - - . .";
    const std::string earthrise =
        "d5 - - a5 - - g5 f5 | e5 - - - - - c5 . | c5 - - g5 - - a5 g5 | d5 - - - - - b4 d5 |"
        "f5 - - c6 - - a5 f5 | g5 - - b5 - - g5 e5 | a5 - - - e5 - c5 - | b4 - - - d5 - . .";

    return {
        {"F | G/F | F | G/F | Am | Em | F | G",
         {kicks, snares, splash, held, {"wash", ". | . | . | . | . | . | . | x"}, {"lead", adrift}}},
        {"Dm | Am | C | G | Dm | Em | F | G",
         {kicks, snares, splash, {"bass", "0 - - 0 - - v 0'"}, {"lead", earthrise}}},
        {"F | G/F | Em | G",
         {{"kick", "x"}, {"wash", ". | . | . | x"}, {"bass", "0"}, {"lead", "c5 - - e5 | d5 | b4 - - g4 | d5 - b4 ."}}},
    };
}

}  // namespace

audio::Song orbit_song() {
    return {.key = "f major",
            .tempo = 96,
            .reverb = 4.5f,
            .band = orbit_band(),
            .chords = {{"Am", "a1 a3 c4 e4"},
                       {"C", "c2 g3 c4 e4"},
                       {"Dm", "d2 a3 c4 f4"},
                       {"Em", "e2 g3 b3 e4"},
                       {"F", "f1 a3 c4 e4"},
                       {"G", "g1 g3 b3 d4"},
                       {"G/F", "f1 g3 b3 d4"}},
            .sections = orbit_sections(),
            .throughout = {{"pad", "*"},
                           {"pulse", "x x x x"},
                           {"shaker", "x? x x? x x? x x? x"},
                           {"stars", "1 2 3 1' 2' 3' 2' 1' 3 1' 2' 3'! 2' 1' 3 2"},
                           {"beacon", ". 3' . . 2' . . . | . 1' . . 3' . 2' .", 12},
                           {"hat", "x . x? x? x . x? . x . x? x? x x? x x?"},
                           {"chase toms", "f2! . . f2 . . c3 . f2! . . f2 . c3 a2 f2"},
                           {"chase pulse", "0! 0 0 0! 0 0 0! 0 0! 0 0 0! 0 0 0! 0", 12},
                           {"chase siren", "3'", 12}}};
}

}  // namespace art::sound
