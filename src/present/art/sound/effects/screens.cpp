// The sounds of a run's countdown, stages and result, and of menus.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects screens() {
    constexpr Role count = in_key(Role{Priority::story, -14, 0, 0.15f, 6});
    constexpr Role fanfare = in_key(Role{Priority::story, -14, 0.05f, 0.3f, 8});
    constexpr Role herald = in_key(Role{Priority::story, -15, 0.05f, 0.3f, 5});
    constexpr Role touch{Priority::action, -26, 0.3f};
    constexpr Role decision{Priority::warning, -20, 0.1f};
    return {
        {"beat/title", herald, {{thud(0.8f), "a1", 0.5f}, {brass(), "a3", 0.5f}, {brass(), "e4", 0.5f}}},
        {"beat", count, {{beep(), "a4", 0.14f}}},
        {"beat/GO!", herald, {{beep(), "a5", 0.4f}, {beep(), "e5", 0.4f, 0.5f}, {whoosh(-20, 0.5f), "c7", 0.4f, 0.5f}}},
        {"skip", {Priority::action, -22, 0.5f}, {{whoosh(-24, 0.2f), "c7", 0.15f}}},
        {"near_miss",
         in_key(Role{Priority::action, -20, 0.1f}),
         {{whoosh(14, 0.2f), "a5", 0.16f}, {bell(), "e6 a6", 0.1f, 0.5f, 0.05f}}},
        {"stage_started", herald, {{pluck(), "a4 e5 a5 -", 0.36f}, {bell(), "a5", 0.1f, 0.7f, 0.18f}}},
        {"stage_cleared",
         fanfare,
         {{brass(), "g4 c5 e5 g5 - e5 g5 - c6 - - -", 1.2f},
          {brass(), "e4 g4 c5 e5 - c5 d5 - e5 - - -", 1.2f, 0.6f},
          {round_bass(), "c3 g2 c3", 1.2f}}},
        {"game_over",
         herald,
         {{electric_piano(), "e5 c5 a4 - - -", 1.1f}, {electric_piano(), "a3", 0.7f, 0.8f, 0.37f}}},
        {"leaderboard", fanfare, {{bell(), "c5 e5 g5 c6 g5 c6", 0.6f}, {electric_piano(), "c4", 0.8f, 0.8f}}},
        {"leaderboard/first",
         fanfare,
         {{brass(), "c5 . c5 c5 g5 - e5 g5 c6 - - -", 1.2f, 0.5f}, {bell(), "c6 e6 g6 c7", 0.32f, 0.7f, 0.8f}}},

        {"menu/hover", touch, {{marimba(), "a5", 0.03f}}},
        {"menu/confirm", decision, {{marimba(), "e5 a5", 0.11f}, {chirp(-3, 0.12f), "e6", 0.1f, 0.3f, 0.055f}}},
        {"menu/route", touch, {{whoosh(-18, 0.35f), "g6", 0.3f}}},
        {"menu/pause", decision, {{marimba(), "a5 d5", 0.14f}}},
        {"menu/resume", decision, {{marimba(), "d5 a5", 0.14f}}},
        {"menu/saved", decision, {{bell(), "g5 c6", 0.14f}}},
    };
}

}  // namespace art::sound
