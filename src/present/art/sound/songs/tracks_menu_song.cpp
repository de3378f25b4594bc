// "Personal Best": E flat major, light on its feet, as if warming up. A marimba jogs through the places' motif over
// off-beat chords. A soft lead stretches it out in the middle, and the marimba returns with bells.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> tracks_menu_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -10}},
        {"clap", {.instrument = clap(), .decibels = -16, .reverb = 0.3f}},
        {"hat", {.instrument = hi_hat(0.12f), .decibels = -16, .pan = 0.3f}},
        {"shaker", {.instrument = shaker(), .decibels = -20, .pan = -0.4f}},
        {"bass", {.instrument = round_bass(), .decibels = -13, .pump = 0.2f}},
        {"piano", {.instrument = electric_piano(), .decibels = -23, .width = 0.45f, .reverb = 0.3f, .echo = 0.15f}},
        {"pad", {.instrument = pad(1500), .decibels = -31, .width = 0.8f, .reverb = 0.5f, .pump = 0.5f}},
        {"marimba", {.instrument = marimba(), .decibels = -12, .width = 0.2f, .reverb = 0.3f, .echo = 0.25f}},
        {"pluck", {.instrument = pluck(), .decibels = -25, .width = 0.7f, .reverb = 0.2f, .echo = 0.4f}},
        {"lead", {.instrument = soft_lead(), .decibels = -18, .reverb = 0.35f, .echo = 0.22f}},
        {"bell", {.instrument = bell(), .decibels = -24, .width = 0.3f, .reverb = 0.6f, .echo = 0.3f}},
    };
}

std::vector<audio::Section> tracks_menu_sections() {
    const audio::Line floor{"kick", "x x x x"};
    const audio::Line claps{"clap", ". x . x | . x . x | . x . x | . . x . . . x x?"};
    const audio::Line hats{"hat", ". x . x . x . x"};
    const audio::Line jog{"bass", "0 - . 0 . 0 v . | 0 - . 0 . 0' v 0?"};
    const audio::Line offbeat{"piano", ". * . . * - . *? | . * . . * - . ."};
    const audio::Line ripple{"pluck", "1' 3 2' 3 3' 3 2' 1'"};
    const std::string motif =
        "eb5 . . bb5! . . ab5 g5 | g5 . eb5 . c5 . . . | eb5 . . c6! . . bb5 ab5 | bb5 . f5 . d5 . . . |"
        "eb5 . . bb5! . . ab5 g5 |";
    const std::string out = motif + "g5 . bb5 . d6 . bb5 . | c6 . ab5 . f5 . ab5 c6 | bb5 . . f5 . . . .";
    const std::string home = motif + "g5 . c6 . eb6 . c6 . | ab5 . c6 . bb5 . f5 d5 | eb5 . . . . . . .";
    const std::string stretch =
        "c5 - - eb5 - - ab5 - | f5 - - - - - d5 . | bb4 - - d5 - - g5 - | eb5 - - - - - c5 . |"
        "c5 - - f5 - - ab5 - | g5 - - bb5 - - g5 - | ab5 - g5 - eb5 - c5 - | d5 - - f5 - - . .";
    return {
        {"Eb | Cm | Ab | Bb", {{"kick", "x . x ."}, hats, jog, offbeat, ripple}},
        {"Eb | Cm | Ab | Bb | Eb | Gm | Fm | Bb", {floor, claps, hats, jog, offbeat, {"marimba", out}}},
        {"Ab | Bb | Gm | Cm | Fm | Gm | Ab | Bb",
         {{"kick", "x . . x? x . . ."},
          claps,
          {"bass", "0 - - 0 - - v -"},
          {"piano", "* - - * - - . ."},
          ripple,
          {"lead", stretch}}},
        {"Eb | Cm | Ab | Bb | Eb | Cm | Ab Bb | Eb",
         {floor, claps, hats, jog, offbeat, ripple, {"marimba", home}, {"bell", home, 12}}},
    };
}

}  // namespace

audio::Song tracks_menu_song() {
    return {.key = "eb major",
            .tempo = 120,
            .swing = 0.53,
            .reverb = 1.8f,
            .band = tracks_menu_band(),
            .chords = {{"Ab", "ab1 ab3 c4 eb4"},
                       {"Bb", "bb1 bb3 d4 f4"},
                       {"Cm", "c2 g3 c4 eb4"},
                       {"Eb", "eb2 g3 bb3 eb4"},
                       {"Fm", "f2 ab3 c4 f4"},
                       {"Gm", "g1 g3 bb3 d4"}},
            .sections = tracks_menu_sections(),
            .throughout = {{"pad", "*"}, {"shaker", "x? x x? x x? x x? x"}}};
}

}  // namespace art::sound
