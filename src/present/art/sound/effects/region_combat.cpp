// A fight in a region: a wooden sword, a pot lid, and monsters whose every attack is heard coming.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects region_combat() {
    constexpr Role swing{Priority::action, -21, 0.8f};
    constexpr Role guard{Priority::warning, -16, 0.5f, 0.15f};
    constexpr Role blow{Priority::story, -13, 0.5f, 0.15f, 5};
    constexpr Role mend{Priority::warning, -18, 0.1f, 0.3f};
    constexpr Role turn{Priority::story, -16, 0, 0.35f, 8};
    constexpr Role tell{Priority::warning, -17, 1, 0.1f};
    constexpr Role attack{Priority::action, -20, 1.5f};
    constexpr Role impact{Priority::warning, -16, 1.2f, 0.1f};
    constexpr Role upheaval{Priority::story, -13, 0.2f, 0.3f, 7};
    return {
        {"swing/first", swing, {{whoosh(10, 0.14f), "g6"}}},
        {"swing/second", swing, {{whoosh(-10, 0.14f), "c7"}}},
        {"swing/finisher", swing, {{whoosh(18, 0.26f), "a5", 0.2f}, {thud(0.2f), "g2", 0.1f, 0.5f}}},
        {"struck/hurt",
         blow,
         {{thud(0.3f), "g2"}, {burst(0.2f), "a5", 0.1f, 0.6f}, {chirp(9, 0.2f), "d5", 0.15f, 0.7f}}},
        {"struck/dodged", swing, {{whoosh(14, 0.2f), "e7"}, {chirp(-5, 0.1f), "a6", 0.08f, 0.2f}}},
        {"struck/blocked", guard, {{clang(0.3f), "d4"}, {thud(0.15f), "d3", 0.1f, 0.7f}}},
        {"struck/parried", blow, {{clang(0.7f), "d6", 0.3f}, {bell(), "a6 d7", 0.1f, 0.6f}, {burst(0.08f), "c7"}}},
        {"struck/jumped", swing, {{whoosh(-12, 0.22f), "a6"}, {pluck(), "d6 a6", 0.12f, 0.5f}}},
        {"struck/broken",
         blow,
         {{clang(0.5f), "d4 g#3 d3", 0.3f}, {burst(0.3f), "e5", 0.15f, 0.8f}, {thud(0.3f), "g2"}}},
        {"armour/rang", guard, {{clang(0.25f), "g#5"}, {burst(0.04f), "c7", 0.03f, 0.5f}}},
        {"armour/missed", swing, {{zap(12, 0.12f), "e6", 0.1f}, {whoosh(-8, 0.12f), "a6", 0.1f, 0.6f}}},
        {"armour/cracked", impact, {{burst(0.12f), "a6 e6", 0.12f}, {marimba(), "d5 g5", 0.16f, 0.8f}}},
        {"armour/down",
         blow,
         {{burst(0.35f), "e6", 0.2f, 0.8f}, {thud(0.3f), "d2"}, {bell(), "d5 g5 d6", 0.3f, 0.7f, 0.05f}}},
        {"hero/eating", mend, {{burst(0.06f), "e5 . g5 . d5 . f5 .", 0.8f}}},
        {"hero/emote", swing, {{chirp(-5, 0.1f), "d5 a5", 0.16f}}},
        {"hero/healed", mend, {{burst(0.05f), "a5 c6 g5", 0.3f, 0.6f}, {harp(), "d5 g5 a5 d6", 0.3f, 1, 0.25f}}},
        {"hero/fell", turn, {{flute(), "e5 d5 c5 a4 - -", 1.4f, 1, 0.25f}, {thud(0.4f), "d2", 0.1f, 0.7f, 0.3f}}},
        {"hero/woke", turn, {{harp(), "g3 d4 g4 a4 d5 g5", 0.8f}}},

        {"monster/alerted", tell, {{beep(), "a5 d6", 0.12f, 0.6f}, {growl(-6, 30, 0.18f), "d3", 0.15f}}},
        {"monster/wound_up", tell, {{zap(-14, 0.4f), "a4", 0.35f}, {clang(0.15f), "a6", 0.05f, 0.5f}}},
        {"monster/loosed", attack, {{whoosh(-16, 0.35f), "d6", 0.3f}, {thud(0.12f), "a2", 0.1f, 0.6f}}},
        {"monster/swipe", attack, {{whoosh(12, 0.2f), "d5", 0.15f}}},
        {"monster/splat", attack, {{burst(0.18f), "d5"}, {chirp(14, 0.1f), "g3", 0.1f, 0.7f}}},
        {"monster/crashed",
         impact,
         {{thud(0.4f), "a1", 0.2f}, {burst(0.4f), "g4", 0.2f}, {bell(), "e6 a6 e6 a6", 0.5f, 0.2f, 0.2f}}},
        {"monster/hurt", impact, {{marimba(), "g4", 0.04f}, {thud(0.14f), "c3"}, {burst(0.08f), "e6", 0.05f, 0.7f}}},
        {"monster/defeated",
         impact,
         {{chirp(19, 0.3f), "g3", 0.25f}, {burst(0.35f), "c5", 0.2f, 0.6f}, {pluck(), "d6 g6", 0.14f, 0.6f, 0.2f}}},
        {"monster/enraged", upheaval, {{growl(-8, 21, 1.2f), "d2", 1.1f}, {growl(6, 29, 1.2f), "g#2", 1.1f, 0.7f}}},
        {"monster/toppled",
         upheaval,
         {{growl(14, 17, 1.2f), "a1", 1},
          {thud(0.5f), "d2 . a1 . g1! -", 1.2f},
          {bell(), "g5 d6 g6", 0.5f, 0.6f, 1.2f}}},
    };
}

}  // namespace art::sound
