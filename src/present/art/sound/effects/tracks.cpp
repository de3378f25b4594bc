// A track's checkpoints, finish line and medals, and the editor in which it is made.
#include <algorithm>
#include <iterator>

#include "present/art/sound/effects/families.hpp"

namespace art::sound {
namespace {

/// Each opens with the medal landing, and then says more than the one before: bells, a harp, brass, and a last peal.
Effects medal_effects() {
    const auto role = [](float decibels, float duck) {
        return in_key(Role{Priority::story, decibels, 0, 0.35f, duck});
    };
    const audio::Phrase landing{anvil(0.25f), "c6", 0.1f, 0.45f};
    return {
        {"medal/bronze", role(-19, 3), {landing, {bell(), "g5 c6", 0.24f, 1, 0.08f}}},
        {"medal/silver",
         role(-17.5f, 5),
         {landing, {bell(), "e5 g5 c6 e6", 0.44f, 1, 0.08f}, {harp(), "c4 g4 c5 e5", 0.44f, 0.6f, 0.08f}}},
        {"medal/gold",
         role(-15.5f, 7),
         {landing,
          {thud(0.4f), "c2", 0.1f, 0.7f},
          {brass(), "c5 e5 g5 c6 - - - -", 0.96f, 0.7f, 0.08f},
          {brass(), "g4 c5 e5 g5 - - - -", 0.96f, 0.45f, 0.08f},
          {bell(), "c6 e6 g6 c7", 0.36f, 0.6f, 0.44f}}},
        {"medal/author",
         role(-14, 8),
         {landing,
          {thud(0.5f), "c2 . . c2", 1.28f, 0.7f},
          {brass(), "c5 e5 g5 a5 - g5 a5 c6 - - - -", 1.5f, 0.7f, 0.08f},
          {brass(), "g4 c5 e5 e5 - d5 e5 g5 - - - -", 1.5f, 0.45f, 0.08f},
          {round_bass(), "c3 - - a2 - g2 - c3 - - - -", 1.5f, 0.6f, 0.08f},
          {crash(), "x", 0.1f, 0.5f, 0.96f},
          {bell(), "c6 e6 g6 c7 g6 c7", 0.66f, 0.6f, 0.96f}}},
    };
}

/// Wood and soft tones with no tail, no two quite alike. What adds goes up, and what takes away goes down.
Effects editor_effects() {
    constexpr Role edit = in_key(Role{Priority::action, -26, 0.25f});
    constexpr Role handling = in_key(Role{Priority::action, -28, 0.3f});
    constexpr Role grid{Priority::texture, -33, 0.6f};
    constexpr Role verdict = in_key(Role{Priority::warning, -25, 0.03f, 0.15f});
    return {
        {"editor/place", edit, {{marimba(), "g5", 0.03f}, {thud(0.07f), "g3", 0.03f, 0.5f}}},
        {"editor/remove", edit, {{chirp(9, 0.09f), "d4", 0.06f}, {whoosh(10, 0.08f), "c6", 0.05f, 0.15f}}},
        {"editor/pick_up", handling, {{chirp(-5, 0.06f), "e5", 0.04f}}},
        {"editor/drop", handling, {{marimba(), "c5", 0.02f}, {thud(0.08f), "c3", 0.03f, 0.7f}}},
        {"editor/snap", grid, {{chirp(3, 0.02f), "a5", 0.012f}}},
        {"editor/undo", handling, {{marimba(), "e5 c5", 0.1f}}},
        {"editor/redo", handling, {{marimba(), "c5 e5", 0.1f}}},
        // A question and not a buzzer: most tracks are unfair for a while as they are built.
        {"editor/fault", verdict, {{electric_piano(), "e4 d4", 0.22f}}},
        {"editor/fair", verdict, {{electric_piano(), "g4 c5", 0.18f}, {bell(), "c6", 0.05f, 0.3f, 0.09f}}},
        {"editor/refused", edit, {{chirp(2, 0.07f), "a3 a3", 0.18f}}},
    };
}

}  // namespace

Effects tracks() {
    Effects all{
        // The player is still steering by the song, so this one does not duck it.
        {"checkpoint",
         in_key(Role{Priority::warning, -18, 0.02f, 0.25f}),
         {{whoosh(-16, 0.25f), "c7", 0.18f, 0.3f}, {bell(), "g5 d6 g6", 0.21f}, {pluck(), "g4", 0.1f, 0.6f}}},
        // The tape breaks, and the band lands on its chord.
        {"finish",
         in_key(Role{Priority::story, -14, 0, 0.35f, 6}),
         {{burst(0.2f), "c7", 0.1f, 0.5f},
          {thud(0.5f), "c2", 0.1f, 0.8f},
          {crash(), "x", 0.1f, 0.5f},
          {brass(), "c5 . c5 g5 - - - -", 0.88f, 0.7f},
          {brass(), "g4 . g4 e5 - - - -", 0.88f, 0.5f},
          {pluck(), "c5 d5 e5 g5 a5 c6 e6 g6", 0.44f, 0.6f, 0.33f}}},
    };
    std::ranges::move(medal_effects(), std::back_inserter(all));
    std::ranges::move(editor_effects(), std::back_inserter(all));
    return all;
}

}  // namespace art::sound
