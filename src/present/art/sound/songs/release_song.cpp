// "Version One": B flat major, for the release and its credits. A fanfare opens it, and the places' motif follows at
// half its speed. The finale's tower strikes again, in the major, and the last chorus ends by way of G flat and A flat.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> release_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -9.5f}},
        {"snare", {.instrument = snare(), .decibels = -14, .reverb = 0.35f}},
        {"hat", {.instrument = hi_hat(0.25f), .decibels = -18, .pan = -0.25f}},
        {"pulse", {.instrument = rim(), .decibels = -13, .reverb = 0.1f, .metronome = true}},
        {"crash", {.instrument = crash(), .decibels = -17, .width = 0.5f, .reverb = 0.3f}},
        {"timpani", {.instrument = tom(), .decibels = -13, .width = 0.25f, .reverb = 0.45f}},
        {"riser", {.instrument = riser(3.5f), .decibels = -21, .reverb = 0.4f}},
        {"bass", {.instrument = driving_bass(), .decibels = -13, .pump = 0.25f}},
        {"strings", {.instrument = pad(2800), .decibels = -27, .width = 0.8f, .reverb = 0.5f, .pump = 0.2f}},
        {"piano", {.instrument = electric_piano(), .decibels = -24, .width = 0.4f, .reverb = 0.3f}},
        {"trumpet", {.instrument = brass(), .decibels = -17, .pan = 0.1f, .reverb = 0.4f, .echo = 0.12f, .layer = 1}},
        {"bells", {.instrument = bell(), .decibels = -18, .width = 0.3f, .reverb = 0.6f, .echo = 0.3f, .layer = 1}},
        {"harp", {.instrument = harp(), .decibels = -25, .width = 0.6f, .reverb = 0.3f, .layer = 2}},
        {"horns", {.instrument = brass(), .decibels = -25, .pan = -0.2f, .width = 0.3f, .reverb = 0.4f, .layer = 2}},
        {"lead", {.instrument = wide_lead(), .decibels = -23, .reverb = 0.35f, .echo = 0.25f, .layer = 3}},
        {"clap", {.instrument = clap(), .decibels = -15, .pan = 0.2f, .reverb = 0.35f, .layer = 3}},
    };
}

std::vector<audio::Section> release_sections() {
    const audio::Line floor{"kick", "x x x x"};
    const audio::Line backbeat{"snare", ". x . x"};
    const audio::Line claps{"clap", ". x . x"};
    const audio::Line hats{"hat", ". x . x . x . x"};
    const audio::Line splash{"crash", "x | . | . | ."};
    const audio::Line bounce{"bass", "0 0' 0 0' 0 0' v 0'"};
    const audio::Line piano{"piano", "*! - . * - . * ."};
    const audio::Line horns{"horns", "*! - - * - - * ."};
    const audio::Line march{"snare", "x . x? x? x . x? x? x . x? x? x x? x x?"};

    const std::string fanfare =
        "bb4! . bb4 bb4 f5! - eb5 d5 | eb5 - g5 - bb5! - - g5 | a5 - f5 a5 c6! - - - | c6 - a5 - f5 - c5 .";
    const std::string verse =
        "bb4 - - - f5! - - - | - - eb5 d5 eb5 - f5 - | g5 - - eb5 bb4 - eb5 g5 | f5 - - d5 bb4 - . . |"
        "g4 - - - d5! - - - | eb5 - c5 bb4 c5 - eb5 - | g5 - - f5 eb5 - f5 g5 | a5 - - - c6 - . .";
    const std::string refrain =
        "bb5! - - g5 - - bb5 c6 | c6 - - a5 - - f5 . | a5 - - f5 - - a5 d6 | d6! - - bb5 - - g5 . |";
    const std::string onward =
        refrain + "eb5 - g5 - c6 - bb5 - | f5 - a5 - d6 - c6 - | g5 - bb5 - eb6! - d6 - | c6 - - - - - . .";
    const std::string home =
        refrain + "eb6 - - d6 c6 - g5 - | a5 - - c6 f6! - - - | db6 - bb5 db6 eb6 - c6 eb6 | f6! - - - d6 - . .";
    const std::string quarters = "d6 c6 | bb5 f5 | bb5 d6 | c6 f5 | d6 bb5 | c6 f5 | f5 c6 | d6 bb5";

    return {
        {"Bb | Eb | F | F",
         {{"kick", "x . x ."},
          march,
          splash,
          {"timpani", "bb2! . f2 bb2 | eb3! . bb2 eb3 | f2! . c3 f2 | f2? f2? f2? f2? f2 f2 f2! f2!"},
          {"bass", "0! - 0 -"},
          horns,
          {"trumpet", fanfare}}},
        {"Bb | Bb | Eb | Bb | Gm | Cm | Eb | F",
         {floor, backbeat, hats, splash, piano, {"bass", "0 - 0 0 - 0 v 0'"}, {"trumpet", verse}}},
        {"Eb | F | Dm | Gm | Cm | Dm | Eb | F",
         {floor, backbeat, claps, hats, splash, bounce, piano, horns, {"trumpet", onward, -12}, {"lead", onward}}},
        {"Bb | Bb | Gm | F | Gm | F | F | Bb",
         {{"kick", "x . . x . . . ."},
          {"snare", ". | . | . | . | . . x . | . . x . | x? x? x x | x? x? x? x? x x x! x!"},
          {"crash", "x | . | . | . | . | . | . | ."},
          {"riser", ". | . | . | . | . | . | x | -"},
          {"bass", "0 - - 0 - - v -"},
          {"piano", "* - - * - - * -"},
          {"bells", quarters},
          {"bells", quarters, -12}}},
        {"Eb | F | Dm | Gm | Cm | F | Gb Ab | Bb",
         {floor,
          backbeat,
          claps,
          hats,
          splash,
          bounce,
          piano,
          horns,
          {"timpani", ". | . | . | . | . | . | gb2! gb2 ab2! ab2 | bb2! . f2 f2"},
          {"trumpet", home, -12},
          {"lead", home},
          {"bells", home}}},
    };
}

}  // namespace

audio::Song release_song() {
    return {.key = "bb major",
            .tempo = 132,
            .reverb = 2.6f,
            .band = release_band(),
            .chords = {{"Ab", "ab1 c4 eb4 ab4"},
                       {"Bb", "bb1 bb3 d4 f4"},
                       {"Cm", "c2 c4 eb4 g4"},
                       {"Dm", "d2 a3 d4 f4"},
                       {"Eb", "eb2 bb3 eb4 g4"},
                       {"F", "f1 a3 c4 f4"},
                       {"Gb", "gb1 bb3 db4 gb4"},
                       {"Gm", "g1 bb3 d4 g4"}},
            .sections = release_sections(),
            .throughout = {{"strings", "*"}, {"harp", "1 2 3 1' 2' 3' 2' 1'"}, {"pulse", "x x x x"}}};
}

}  // namespace art::sound
