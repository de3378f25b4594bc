// What Ship It adds to a boss fight: the weak point, bolts, returned shots, floods and locks.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects duel() {
    constexpr Role ping = in_key(Role{Priority::action, -24, 0.05f});
    constexpr Role solid_hit{Priority::warning, -16, 0.02f, 0.15f, 2};
    constexpr Role deed{Priority::warning, -18, 0.4f};
    constexpr Role water{Priority::warning, -20, 0.6f, 0.15f};
    constexpr Role verdict = in_key(Role{Priority::warning, -20, 0.05f});
    return {
        {"weak_point", ping, {{chirp(-5, 0.06f), "e6 . e6? .", 0.16f}}},
        // It is written on `chord_effect_note`.
        {"bolt/weak",
         solid_hit,
         {{anvil(0.5f), "g5"}, {marimba(), "g5", 0.1f, 0.8f}, {burst(0.2f), "c6", 0.1f, 0.5f}, {thud(0.25f), "g2"}}},
        {"bolt/glancing",
         {Priority::action, -22, 1},
         {{rim(), "x", 0.05f, 0.7f}, {chirp(12, 0.25f), "c6", 0.2f, 0.6f, 0.02f}}},
        {"bolt/returned", deed, {{burst(0.45f), "g4", 0.2f}, {thud(0.35f), "d2"}}},
        {"shot_returned", deed, {{clang(0.18f), "a5"}, {zap(-24, 0.3f), "a4", 0.26f, 0.8f, 0.02f}}},
        {"flood/rising",
         water,
         {{whoosh(-18, 0.9f), "g4", 0.8f}, {chirp(-10, 0.08f), "a3 d4 c4 g4 e4 a4 g4 d5", 0.8f, 0.5f}}},
        {"flood/draining",
         water,
         {{whoosh(20, 0.5f), "g4", 0.4f, 0.7f}, {chirp(8, 0.07f), "d5 a4 c5 e4 g4 c4", 0.42f, 0.6f}}},
        {"lock/won", verdict, {{rim(), "x x", 0.08f, 0.6f}, {marimba(), "g5 c6 e6", 0.15f, 1, 0.07f}}},
        {"lock/lost", verdict, {{clang(0.16f), "a3"}, {beep(), "eb4 a3", 0.24f, 0.6f, 0.05f}}},
    };
}

}  // namespace art::sound
