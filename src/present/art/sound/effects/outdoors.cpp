// A region at peace: footsteps, voices, wildlife, and the chimes that mark its story.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {
namespace {

/// A sine that slides in from `from` semitones away, and trembles `trill` times a second.
Instrument birdsong(float from, float trill, float seconds) {
    return {{.bend = {from, seconds / 4},
             .vibrato = {trill, 0.8f},
             .envelope = {seconds / 8, seconds * 3, 0, seconds / 2}}};
}

/// A buzz through the two resonances, in hertz, that make a vowel.
Instrument spoken_vowel(float first, float second) {
    const auto resonance = [](float hertz, float level) {
        return audio::Tone{.wave = audio::Wave::saw,
                           .level = level,
                           .bend = {-2, 0.02f},
                           .filter = {audio::Pass::band, hertz, 3},
                           .envelope = {0.008f, 0.3f, 0, 0.05f}};
    };
    return {resonance(first, 1), resonance(second, 0.6f)};
}

}  // namespace

Effects outdoors() {
    constexpr Role tread{Priority::texture, -30, 2};
    constexpr Role call{Priority::texture, -27, 2, 0.3f};
    constexpr Role drone{Priority::texture, -29, 0.6f, 0.1f};
    constexpr Role gust{Priority::texture, -29, 4, 0.2f};
    constexpr Role lapping{Priority::texture, -26, 3, 0.15f};
    constexpr Role syllable{Priority::action, -23, 0.2f};
    constexpr Role dog{Priority::action, -19, 1, 0.1f};
    constexpr Role news{Priority::story, -16, 0, 0.35f, 5};
    constexpr Role fanfare{Priority::story, -14, 0, 0.35f, 8};
    constexpr Role tally{Priority::warning, -20, 0, 0.2f};
    constexpr Role trinket{Priority::action, -21, 0.2f, 0.15f};
    return {
        {"step/grass", tread, {{whoosh(6, 0.09f), "a6", 0.06f}, {thud(0.07f), "d3", 0.1f, 0.5f}}},
        {"step/path", tread, {{burst(0.07f), "g6", 0.05f, 0.6f}, {thud(0.07f), "a3"}}},
        {"step/snow", tread, {{burst(0.03f), "c6 g6? e6 a6?", 0.11f}, {thud(0.09f), "a2", 0.1f, 0.4f}}},
        {"step/ice", tread, {{clang(0.07f), "e7", 0.05f, 0.5f}, {thud(0.05f), "d4"}}},
        {"step/water", lapping, {{whoosh(-8, 0.2f), "e6", 0.15f}, {chirp(-12, 0.06f), "d5 a5", 0.12f, 0.3f}}},
        {"wild/finch", call, {{birdsong(5, 0, 0.05f), "a7 . a7 . g7 . g7 . e7 e7 e7 a7!", 0.75f}}},
        {"wild/blackbird", call, {{birdsong(-4, 22, 0.13f), "d7 g7 . e7 - a7?", 0.8f}}},
        {"wild/dove", call, {{birdsong(-2, 0, 0.22f), "a4 c5! - . a4 a4?", 1.2f}}},
        {"wild/owl", call, {{birdsong(1.5f, 9, 0.35f), "a4 - . . g4? g4 - -", 1.4f}}},
        {"wild/cricket",
         drone,
         {{birdsong(0, 0, 0.02f), "c8 c8 c8 c8 . . . . . . c8 c8 c8 c8 . . . . . . c8 c8 c8 c8", 0.8f}}},
        {"wild/frog", lapping, {{growl(-3, 34, 0.12f), "a2 . c3", 0.36f}}},
        {"wild/wind", gust, {{whoosh(-7, 1.8f), "e5", 1.3f}, {birdsong(-3, 0.7f, 1.4f), "a5", 1, 0.06f, 0.2f}}},
        {"wild/creak", call, {{growl(5, 19, 0.45f), "d2 - a1?", 0.7f}, {chirp(24, 0.3f), "a4", 0.2f, 0.5f, 0.55f}}},
        {"wild/icicles", drone, {{bell(), "a6 e7? . d7 g7? . . e7?", 0.8f}}},
        {"wild/water",
         lapping,
         {{whoosh(7, 0.9f), "g5", 0.7f}, {chirp(-10, 0.05f), "a5 . e6? . . d6", 0.5f, 0.25f, 0.2f}}},

        {"talk/ah", syllable, {{spoken_vowel(750, 1200), "a3", 0.06f}}},
        {"talk/ee", syllable, {{spoken_vowel(400, 2200), "a3", 0.06f}}},
        {"talk/oo", syllable, {{spoken_vowel(420, 850), "a3", 0.06f}}},
        {"dog/bark", dog, {{growl(7, 50, 0.08f), "g4 . a4", 0.24f}}},
        {"dog/bite", dog, {{growl(-5, 38, 0.12f), "d4"}, {burst(0.05f), "c7", 0.05f, 0.8f, 0.08f}}},

        {"story/landmark", news, {{harp(), "g4 d5 e5 g5 a5 d6", 0.5f}, {flute(), "d6 g6 - -", 0.9f, 0.5f, 0.45f}}},
        {"story/started", news, {{brass(), "d4 g4 - a4 - -", 0.75f}, {bell(), "d6", 0.1f, 0.5f, 0.38f}}},
        {"story/counted", tally, {{marimba(), "d6", 0.08f}}},
        {"story/step", tally, {{bell(), "d6 g6", 0.2f}}},
        {"story/completed",
         fanfare,
         {{brass(), "d4 g4 a4 d5 - a4 d5 - g5 - - -", 1.4f},
          {harp(), "g4 d5 g5 a5 d6 g6", 0.4f, 0.7f, 0.9f},
          {round_bass(), "g2 d3 g2", 1.4f}}},
        {"satchel/picked_up", trinket, {{chirp(-12, 0.08f), "g5", 0.06f}}},
        {"satchel/item", trinket, {{harp(), "g5 a5 d6", 0.18f, 1, 0.05f}}},
        {"satchel/bits", trinket, {{clang(0.2f), "d7 g7", 0.11f}}},
        {"satchel/paid", trinket, {{clang(0.14f), "g7 d7 e7? a6", 0.2f}, {thud(0.1f), "g3", 0.1f, 0.6f}}},
    };
}

}  // namespace art::sound
