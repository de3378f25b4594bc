// The sounds of Hoppy's moves, hits and pickups.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects moves() {
    constexpr Role step{Priority::texture, -31, 1.5f};
    constexpr Role heavy_step{Priority::texture, -26, 1.5f};
    constexpr Role move{Priority::action, -20, 0.7f};
    constexpr Role feat{Priority::action, -15, 0.3f, 0.2f};
    // Each is one note, `chord_effect_note`, which is moved onto the chord of the moment.
    constexpr Role dodge{Priority::action, -20, 0.03f, 0.2f};
    return {
        {"dodge/jump", dodge, {{bell(), "g5", 0.12f}}},
        {"dodge/roll", dodge, {{pluck(), "g5", 0.12f}, {marimba(), "g4", 0.12f, 0.6f}}},
        {"dodge/lane", dodge, {{marimba(), "g5", 0.12f}}},
        {"step/hoppy", step, {{thud(0.08f), "g3"}, {burst(0.04f), "c6", 0.1f, 0.3f}}},
        {"step/deadline", heavy_step, {{thud(0.16f), "d2"}, {clang(0.07f), "d4", 0.1f, 0.4f}}},
        {"action/lane_left", move, {{whoosh(9, 0.16f), "d6"}}},
        {"action/lane_right", move, {{whoosh(-9, 0.16f), "a6"}}},
        {"action/lane_blocked", move, {{thud(0.12f), "c3 a2?", 0.14f}, {clang(0.1f), "a3", 0.1f, 0.4f}}},
        {"action/jump", move, {{chirp(-14, 0.2f), "e5", 0.18f}, {whoosh(-12, 0.15f), "c6", 0.1f, 0.3f}}},
        {"action/super_jump",
         feat,
         {{chirp(-30, 0.6f), "a5", 0.5f}, {whoosh(-24, 0.6f), "c7", 0.4f, 0.5f}, {thud(0.3f), "a2"}}},
        {"action/land", move, {{thud(0.16f), "a2"}, {burst(0.12f), "g5", 0.1f, 0.4f}}},
        {"action/roll", move, {{whoosh(14, 0.4f), "e5", 0.35f}, {thud(0.08f), "e3 d3? c3? a2?", 0.36f, 0.5f}}},
        {"action/roll_end", step, {{chirp(-7, 0.08f), "a4"}}},
        // The next two are heard over the jump and the change of lane that they come with.
        {"action/air_jump", move, {{chirp(-12, 0.1f), "a5 e6", 0.14f}, {burst(0.1f), "c7", 0.1f, 0.4f}}},
        {"action/wrap", move, {{zap(-24, 0.07f), "a5", 0.06f}, {zap(24, 0.09f), "a4", 0.07f, 0.8f, 0.05f}}},
        {"action/rise", move, {{whoosh(-16, 0.22f), "e6", 0.2f}, {chirp(-7, 0.2f), "a4", 0.16f, 0.5f}}},
        {"action/sink", move, {{whoosh(16, 0.22f), "e5", 0.2f}, {chirp(7, 0.2f), "d4", 0.16f, 0.5f}}},
    };
}

Effects danger() {
    constexpr Role blow{Priority::story, -11, 0.5f, 0.15f, 7};
    constexpr Role alarm = in_key(Role{Priority::warning, -16, 0.1f, 0.2f});
    constexpr Role glance{Priority::action, -17, 0.4f, 0.1f};
    constexpr Role relief = in_key(Role{Priority::warning, -17, 0.1f, 0.3f, 3});
    return {
        {"hit",
         blow,
         {{thud(0.4f), "a2", 0.1f, 0.5f},
          {burst(0.45f), "c6", 0.1f, 0.6f},
          {zap(14, 0.3f), "a3", 0.25f},
          {beep(), "eb5 a4", 0.16f, 0.6f}}},
        {"caught",
         blow,
         {{growl(7, 26, 0.8f), "d3", 0.7f},
          {thud(0.8f), "a1", 0.5f, 0.7f},
          {clang(0.9f), "a3", 0.6f, 0.7f},
          {brass(), "e4 eb4 d4 c#4 - -", 1.5f, 0.6f, 0.8f}}},
        {"alert/warn",
         alarm,
         {{growl(-7, 30, 0.3f), "g2 . g2 -", 0.5f, 1, 0.15f}, {beep(), "a5 e5 a5 e5", 0.6f, 0.5f, 0.3f}}},
        {"alert/critical", alarm, {{marimba(), "a5 e5 a5 e5 a5 e5", 0.9f}}},
        {"recovered", relief, {{bell(), "e5 a5 e6", 0.3f}, {whoosh(14, 0.6f), "c5", 0.5f, 0.3f}}},
        {"block/shield",
         {Priority::warning, -13, 0.3f, 0.3f, 4},
         {{clang(0.35f), "a6 e6 g6 d6 a5 e5", 0.2f, 0.6f}, {burst(0.3f), "c7", 0.1f, 0.5f}, {thud(0.25f), "a2"}}},
        {"block/lgtm", glance, {{marimba(), "g5 c6", 0.1f}, {burst(0.15f), "c6", 0.1f, 0.4f}}},
        {"block/nitro", glance, {{burst(0.3f), "g5"}, {zap(12, 0.15f), "a3", 0.1f, 0.6f}}},
        {"block/super_jump", glance, {{chirp(-12, 0.15f), "a5"}, {clang(0.15f), "a4", 0.1f, 0.5f}}},
        {"block/iframes", {Priority::texture, -24, 0.7f}, {{whoosh(12, 0.14f), "c7"}}},
    };
}

Effects power_ups() {
    constexpr Role prize = in_key(Role{Priority::warning, -15, 0.15f, 0.25f, 2});
    constexpr Role lapse = in_key(Role{Priority::warning, -20, 0.15f, 0.1f});
    return {
        {"power_up/approve_shield", prize, {{bell(), "a4 e5 a5", 0.18f}, {chirp(-12, 0.5f), "a4", 0.4f, 0.6f}}},
        {"power_up/auto_fix", prize, {{pluck(), "a4 c5 d5 e5 g5 a5 c6 e6", 0.24f}}},
        {"power_up/lgtm", prize, {{beep(), "c5 e5 g5 c6 - -", 0.42f, 0.5f}, {bell(), "e6 g6", 0.14f, 0.6f, 0.21f}}},
        {"power_up/nitro",
         prize,
         {{zap(-24, 0.8f), "a3", 0.7f}, {whoosh(-30, 0.9f), "e7", 0.7f, 0.5f}, {thud(0.3f), "a1", 0.1f, 0.3f}}},
        {"power_up/super_jump", prize, {{chirp(-9, 0.14f), "d5 g5 d6", 0.27f}}},
        {"power_up/code_review", prize, {{marimba(), "e5 g5 e5 a5", 0.24f}, {bell(), "e6", 0.1f, 0.6f, 0.24f}}},
        {"blast",
         {Priority::warning, -13, 0.7f, 0.25f, 4},
         {{burst(0.9f), "g4", 0.4f}, {thud(0.5f), "a1"}, {whoosh(-20, 0.5f), "c7", 0.4f, 0.4f}}},
        {"expired/lgtm", lapse, {{beep(), "c6 g5 e5 c5", 0.3f}}},
        {"expired/nitro", lapse, {{zap(19, 0.6f), "a2", 0.5f}, {whoosh(24, 0.6f), "c5", 0.4f, 0.4f}}},
        {"expired/super_jump", {Priority::texture, -28}, {{chirp(5, 0.12f), "g5 d5", 0.16f}}},
        {"expired/code_review", lapse, {{marimba(), "a5 e5 c5", 0.24f, 1, 0.2f}}},
    };
}

}  // namespace art::sound
