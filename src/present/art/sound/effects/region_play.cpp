// A region at play: getting about, handling things, puzzles, races, journeys, and a companion that is no dog.
#include <algorithm>

#include "present/art/sound/effects/families.hpp"

namespace art::sound {
namespace {

Effects region_motions() {
    constexpr Role air{Priority::texture, -25, 1.5f, 0.2f};
    constexpr Role effort{Priority::action, -25, 2};
    constexpr Role change{Priority::action, -20, 1, 0.1f};
    return {
        {"motion/unfurl", change, {{whoosh(-14, 0.22f), "a5", 0.15f}, {thud(0.1f), "g3", 0.1f, 0.6f, 0.07f}}},
        {"motion/wind", air, {{whoosh(-4, 0.85f), "d5", 0.7f}, {whoosh(5, 0.8f), "a6", 0.6f, 0.25f}}},
        {"motion/splash",
         change,
         {{burst(0.3f), "e6", 0.2f},
          {chirp(12, 0.14f), "a3", 0.1f, 0.6f},
          {chirp(-10, 0.05f), "e6 a5 . d6 . g6?", 0.4f, 0.25f, 0.15f}}},
        {"motion/stroke", effort, {{whoosh(-9, 0.28f), "a5", 0.2f}, {chirp(-9, 0.06f), "g4 . d5", 0.2f, 0.3f, 0.08f}}},
        {"motion/drip", effort, {{whoosh(8, 0.16f), "g6", 0.1f, 0.7f}, {chirp(-10, 0.04f), "a6 . e6 . . g6?", 0.4f}}},
        {"motion/grab", effort, {{thud(0.08f), "c4"}, {burst(0.1f), "d6", 0.06f, 0.7f, 0.02f}}},
        {"motion/scrabble", effort, {{burst(0.04f), "a6 e6? g6", 0.15f}, {thud(0.05f), "g3", 0.05f, 0.4f}}},
        {"motion/mantle", change, {{whoosh(-10, 0.2f), "e6", 0.15f}, {chirp(-7, 0.12f), "e5", 0.1f, 0.35f, 0.1f}}},
        {"motion/dive", change, {{chirp(17, 0.25f), "a3", 0.2f, 0.6f}, {burst(0.08f), "g5 d5 e5 c5", 0.4f}}},
        {"motion/dig", effort, {{burst(0.08f), "g4 d4 a4", 0.25f}, {thud(0.12f), "d2", 0.1f, 0.7f}}},
        {"motion/pop", change, {{chirp(-19, 0.1f), "a5", 0.08f}, {burst(0.2f), "d5", 0.1f, 0.6f}}},
        {"motion/mount", change, {{thud(0.14f), "a2"}, {marimba(), "d4 a4", 0.2f, 0.5f}}},
        {"motion/trundle", air, {{whoosh(3, 0.55f), "g4", 0.45f}, {thud(0.06f), "e3 c3?", 0.18f, 0.35f}}},
        {"motion/scrape", effort, {{whoosh(2, 0.4f), "d4", 0.34f}, {growl(1, 43, 0.34f), "d2", 0.3f, 0.35f}}},
    };
}

}  // namespace

Effects region_play() {
    constexpr Role handling{Priority::action, -21, 0.5f, 0.1f};
    constexpr Role note = audio::in_key({Priority::warning, -16, 0, 0.4f, 2});
    constexpr Role signal{Priority::warning, -18, 0, 0.15f};
    constexpr Role verdict{Priority::story, -15, 0, 0.35f, 7};
    constexpr Role journey{Priority::story, -19, 0, 0.35f};
    Effects effects{
        {"thing/used", handling, {{clang(0.06f), "g5 d5", 0.1f}, {thud(0.06f), "d4", 0.05f, 0.6f}}},
        {"thing/read",
         {Priority::action, -25, 1},
         {{whoosh(-6, 0.08f), "c7 g7", 0.14f}, {marimba(), "a5", 0.05f, 0.3f}}},
        {"thing/bell", note, {{bell(), "c5", 0.7f}, {clang(0.1f), "c7", 0.05f, 0.15f}}},
        {"thing/refused", handling, {{thud(0.09f), "e3 e3", 0.22f}, {clang(0.07f), "a4 a4", 0.22f, 0.4f}}},
        {"thing/lifted", handling, {{whoosh(-9, 0.14f), "d6", 0.1f, 0.6f}, {chirp(-7, 0.12f), "g4", 0.1f}}},
        {"thing/set_down", handling, {{thud(0.16f), "c3"}, {burst(0.08f), "a5", 0.05f, 0.4f}}},
        {"thing/placed",
         signal,
         {{thud(0.16f), "g2"}, {clang(0.08f), "d5", 0.05f, 0.5f}, {marimba(), "g5 d6", 0.16f, 0.6f, 0.08f}}},
        {"thing/sent_home", handling, {{whoosh(14, 0.3f), "g5", 0.2f}, {harp(), "d6 a5 e5", 0.22f, 0.5f}}},
        {"thing/door",
         signal,
         {{clang(0.08f), "e4", 0.05f},
          {growl(-7, 17, 0.35f), "a3", 0.3f, 0.4f, 0.06f},
          {thud(0.2f), "a2", 0.1f, 0.8f, 0.4f}}},
        {"pet/call", handling, {{chirp(-7, 0.09f), "a5 . d6", 0.24f}}},
        {"pet/bite", handling, {{chirp(7, 0.08f), "e6", 0.06f}, {burst(0.05f), "a6", 0.05f, 0.8f, 0.07f}}},
        {"puzzle/solved",
         verdict,
         {{harp(), "d5 e5 g5 a5 d6 e6", 0.42f},
          {bell(), "g6", 0.4f, 0.7f, 0.42f},
          {round_bass(), "g3", 0.5f, 0.6f, 0.42f}}},
        {"puzzle/wrong", signal, {{brass(), "d#3 d3 -", 0.55f}, {marimba(), "a3 g#3 -", 0.55f, 0.6f}}},
        {"story/move",
         verdict,
         {{flute(), "g5 a5 d6 e6 g6 - - -", 1.1f, 1, 1.3f},
          {bell(), "d6 g6 d7", 0.5f, 0.5f, 1.85f},
          {harp(), "g4 d5 g5", 0.3f, 0.5f}}},
        {"race/count", signal, {{beep(), "g4", 0.14f}, {marimba(), "g4", 0.1f, 0.6f}}},
        {"race/go", signal, {{beep(), "g5", 0.45f}, {brass(), "d5", 0.45f, 0.6f}}},
        {"race/gate", note, {{pluck(), "c5 c6", 0.12f}, {whoosh(-10, 0.2f), "c7", 0.15f, 0.5f}}},
        {"race/won",
         verdict,
         {{brass(), "g4 g4 g4 d5 - a4 d5 g5 - - - -", 1.3f},
          {crash(), "x", 0.1f, 0.35f, 0.76f},
          {round_bass(), "g2 d3 g3", 1.3f, 0.7f}}},
        {"race/lost", verdict, {{flute(), "d5 c5 a4 g4 - -", 1}, {round_bass(), "d3 g2", 1, 0.6f}}},
        {"race/given_up", signal, {{marimba(), "d5 a4 d4", 0.4f}}},
        {"travel/departed", journey, {{whoosh(-18, 0.5f), "a6", 0.35f}, {harp(), "g4 d5 a5 e6", 0.3f, 0.5f}}},
        {"travel/arrived", journey, {{whoosh(16, 0.45f), "d5", 0.3f}, {harp(), "e6 d6 a5 g5", 0.36f, 0.6f, 0.1f}}},
    };
    std::ranges::move(region_motions(), std::back_inserter(effects));
    return effects;
}

}  // namespace art::sound
