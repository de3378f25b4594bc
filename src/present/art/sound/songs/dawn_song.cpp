// "Release Day": D major, and the fastest of the places. The motif is in the major at last. Eight bars climb a step
// at a time over a snare roll, and the chorus that they lead to comes twice, the second time with bells.
#include "present/art/sound/instruments.hpp"
#include "present/art/sound/songs.hpp"

namespace art::sound {
namespace {

std::map<std::string_view, audio::Part> dawn_band() {
    return {
        {"kick", {.instrument = kick(), .decibels = -9}},
        {"clap", {.instrument = clap(), .decibels = -11, .reverb = 0.35f}},
        {"roll", {.instrument = snare(), .decibels = -17, .reverb = 0.3f}},
        {"hat", {.instrument = hi_hat(0.3f), .decibels = -17, .pan = -0.25f}},
        {"pulse", {.instrument = rim(), .decibels = -13, .reverb = 0.1f, .metronome = true}},
        {"crash", {.instrument = crash(), .decibels = -18, .width = 0.5f, .reverb = 0.3f}},
        {"riser", {.instrument = riser(3.2f), .decibels = -20, .reverb = 0.4f}},
        {"bass", {.instrument = driving_bass(), .decibels = -11, .pump = 0.3f}},
        {"piano", {.instrument = electric_piano(), .decibels = -24, .width = 0.4f, .reverb = 0.3f}},
        {"pad", {.instrument = pad(3400), .decibels = -29, .width = 0.9f, .reverb = 0.4f, .pump = 0.8f}},
        {"lead",
         {.instrument = wide_lead(), .decibels = -19, .reverb = 0.35f, .echo = 0.3f, .pump = 0.25f, .layer = 1}},
        {"pluck", {.instrument = pluck(), .decibels = -23, .width = 0.7f, .echo = 0.35f, .layer = 2}},
        {"tambourine", {.instrument = shaker(), .decibels = -15, .pan = 0.35f, .layer = 3}},
        {"bells", {.instrument = bell(), .decibels = -22, .width = 0.4f, .reverb = 0.5f, .layer = 3}},
        {"chase toms", {.instrument = tom(), .decibels = -14, .width = 0.4f, .reverb = 0.2f, .tension = true}},
        {"chase stabs", {.instrument = stab(), .decibels = -21, .width = 0.5f, .tension = true}},
        {"chase siren", {.instrument = siren(), .decibels = -24, .width = 0.6f, .reverb = 0.4f, .tension = true}},
    };
}

std::vector<audio::Section> dawn_sections() {
    const audio::Line floor{"kick", "x x x x"};
    const audio::Line claps{"clap", ". x . x"};
    const audio::Line splash{"crash", "x | . | . | . | . | . | . | ."};
    const audio::Line offbeat{"bass", ". 0 . 0 . 0 . 0'"};
    const audio::Line bounce{"bass", "0? 0' 0 0' 0? 0' 0 0'"};
    const audio::Line piano{"piano", "*! - . * - . * . | . * . * - . * ."};
    const audio::Line peal{"bells", "3' 2' 1' 2'", 12};
    const audio::Line roll{"roll",
                           ". | . | . | . | x? x? x? x? | x? x? x x | x? x? x? x? x x x x |"
                           "x? x? x? x? x x? x x? x x x x x! x! x! x!"};

    const std::string sunrise =
        "d5 - - a5! - - g5 f#5 | e5 - - a5 - - e5 . | d5 - - b5! - - a5 f#5 | g5 - - d5 - - b4 . |"
        "d5 - - a5! - - g5 f#5 | e5 - - c#6 - - b5 a5 | b5 - - g5 - - d5 g5 | a5 - - - - - . .";
    const std::string ascent =
        "e5 - g5 b4 | f#5 - a5 c#5 | g5 - b5 d5 | a5 - e5 . | e5 g5 b5 g5 | f#5 a5 c#6 a5 | g5 b5 d6 b5 |"
        "c#6 - - - a5 b5 c#6 .";
    const std::string chorus =
        "d6 - - b5 - - a5 b5 | c#6 - - a5 - - e5 . | d5 - - a5! - - g5 f#5 | f#5 - - b5 - - c#6 d6 |"
        "d6 - - b5 - - g5 b5 |";
    const std::string open = chorus + "c#6 - - a5 - - e5 a5 | b5 - - f#5 - - b5 d6 | c#6 - - - a5 - . .";
    const std::string closed = chorus + "e6 - - c#6 - - a5 c#6 | d6 - - a5 - - f#5 a5 | d6 - - - - - . .";

    return {
        {"D | A | Bm | G | D | A | G | A", {floor, claps, splash, offbeat, piano, peal, {"lead", sunrise}}},
        {"Em | F#m | G | A | Em | F#m | G | A",
         {{"kick", "x . x . | x . x . | x . x . | x . x . | x x x x | x x x x | x x x x | x x . ."},
          roll,
          {"riser", ". | . | . | . | . | . | x | -"},
          {"bass", "0 - - 0 - - 0 -"},
          {"piano", "*"},
          peal,
          {"lead", ascent}}},
        {"G | A | D | Bm | G | A | Bm | A", {floor, claps, splash, bounce, piano, peal, {"lead", open}}},
        {"G | A | D | Bm | G | A | D | D",
         {floor, claps, splash, bounce, piano, {"lead", closed}, {"bells", closed, 12}}},
    };
}

}  // namespace

audio::Song dawn_song() {
    return {.key = "d major",
            .tempo = 150,
            .reverb = 2.4f,
            .band = dawn_band(),
            .chords = {{"A", "a1 a3 c#4 e4"},
                       {"Bm", "b1 b3 d4 f#4"},
                       {"D", "d2 a3 d4 f#4"},
                       {"Em", "e2 b3 e4 g4"},
                       {"F#m", "f#2 a3 c#4 f#4"},
                       {"G", "g1 b3 d4 g4"}},
            .sections = dawn_sections(),
            .throughout = {{"pad", "*"},
                           {"hat", ". x . x . x . x"},
                           {"pluck", "1' 3 2' 3 3'! 3 2' 1' 3 2' 3'! 1' 2' 3 1' 2'"},
                           {"tambourine", "x x? x x? x! x? x x? x x? x x? x! x? x x?"},
                           {"chase toms", "d3! . . d3 . . a2 . d3! . . d3 . a2 a2 a2"},
                           {"chase stabs", ". * . * . * * *", 12},
                           {"chase siren", "3' - 3' -", 12},
                           {"pulse", "x x x x"}}};
}

}  // namespace art::sound
