// Ship It's commits: collecting them, pushing them, passing up a gate, and losing them.
#include "present/art/sound/effects/families.hpp"

namespace art::sound {
namespace {

/// Glassy, to be told from every lead, and so short that ten a second do not pile up.
Instrument commit_chime() {
    return {{.modulation = {2, {0.2f, 0.03f}}, .envelope = {0.002f, 0.24f, 0, 0.24f}}};
}

/// A string that is bowed harder and harder while it slides up to its note, and is left hanging.
Instrument winding_string(float tremolo_hertz) {
    return {{.wave = audio::Wave::saw,
             .detune = 0.1f,
             .bend = {-7, 0.09f},
             .vibrato = {tremolo_hertz, 0.35f, 0.3f},
             .filter = {audio::Pass::low, 2400, 1.6f, {-22, 0.2f}, 0.5f},
             .envelope = {0.22f, 1, 1, 0.25f}}};
}

/// The gate thumps and the commits are counted up. A higher multiplier counts further, and brings in the brass.
audio::Effect push_at(int multiplier, std::string_view count, float count_seconds, std::string_view chime) {
    const auto size = static_cast<float>(multiplier);
    audio::Effect push{"push/x" + std::to_string(multiplier),
                       in_key(Role{Priority::story, -18 + 0.75f * size, 0.03f, 0.25f, 1 + size}),
                       {{thud(0.25f + 0.06f * size), "a2", 0.1f, 0.8f},
                        {whoosh(-26, count_seconds + 0.2f), "c7", count_seconds, 0.3f},
                        {pluck(), count, count_seconds, 0.9f, 0.04f},
                        {bell(), chime, 0.14f, 0.8f, 0.04f + count_seconds}}};
    if (multiplier >= 3) {
        push.phrases.push_back({brass(), "c4", 0.1f * size, 0.4f, 0.04f + count_seconds});
        push.phrases.push_back({brass(), "e4", 0.1f * size, 0.4f, 0.04f + count_seconds});
    }
    if (multiplier >= 4) {
        push.phrases.push_back({crash(), "x", 0.1f, 0.2f * size, 0.04f + count_seconds});
    }
    return push;
}

/// It ticks once for each step of the multiplier, under a note that is higher each time.
audio::Effect gate_passed_at(int multiplier, std::string_view ticks, std::string_view note) {
    const auto size = static_cast<float>(multiplier);
    return {"gate_passed/x" + std::to_string(multiplier),
            in_key(Role{Priority::warning, -20 + 0.6f * size, 0.03f, 0.2f, 2}),
            {{winding_string(5 + 2 * size), note, 0.4f + 0.06f * size}, {rim(), ticks, 0.54f, 0.5f}}};
}

}  // namespace

Effects commits() {
    // These give up their voices to any other sound, and have no reverb to hold one with.
    constexpr Role note{Priority::texture, -22, 0.02f};
    constexpr Role rich_note{Priority::texture, -20.5f, 0.02f};
    constexpr Role drip{Priority::texture, -23, 1.5f};
    constexpr Role reward{Priority::action, -18, 0.02f, 0.15f};
    constexpr Role loss = in_key(Role{Priority::warning, -19, 0.1f, 0.2f});
    return {
        // These four are written on `chord_effect_note`.
        {"note", note, {{commit_chime(), "g5"}}},
        {"note/rich",
         rich_note,
         {{commit_chime(), "g5"}, {commit_chime(), "g4", 0.1f, 0.6f}, {commit_chime(), "g6", 0.1f, 0.35f, 0.03f}}},
        {"whole_trail", reward, {{marimba(), "d5 g5", 0.14f, 1, 0.08f}, {bell(), "g6", 0.1f, 0.5f, 0.15f}}},
        {"near_miss/streak", reward, {{whoosh(14, 0.2f), "a5", 0.16f, 0.7f}, {pluck(), "g4 g5", 0.1f, 1, 0.03f}}},

        {"push/empty", {Priority::action, -22, 0.3f}, {{thud(0.2f), "a2"}, {whoosh(-12, 0.25f), "c6", 0.2f, 0.5f}}},
        push_at(1, "e4 g4 a4", 0.15f, "c5 e5"),
        push_at(2, "e4 g4 a4 c5", 0.2f, "e5 c6"),
        push_at(3, "e4 g4 a4 c5 d5 e5", 0.28f, "g5 c6"),
        push_at(4, "e4 g4 a4 c5 d5 e5 g5 a5", 0.36f, "c6 e6"),
        push_at(5, "c4 d4 e4 g4 a4 c5 d5 e5 g5 a5 c6 d6", 0.48f, "e6 g6 c7"),
        gate_passed_at(2, "x x . . . .", "d4"),
        gate_passed_at(3, "x x x . . .", "g4"),
        gate_passed_at(4, "x x x x . .", "d5"),
        gate_passed_at(5, "x x x x x .", "g5"),
        {"multiplier_fell", loss, {{winding_string(6), "g4 d4", 0.3f}, {rim(), "x . x", 0.3f, 0.5f}}},

        // It waits for the worst of the hit that it comes with.
        {"spill",
         loss,
         {{commit_chime(), "e6 a5 d6 g5 c6 e5 a5? d5? g5? c5? e5? a4?", 0.55f, 1, 0.14f},
          {shaker(), "x x x? x?", 0.4f, 0.6f, 0.14f}}},
        {"squash",
         {Priority::action, -17, 0.8f},
         {{thud(0.18f), "e2"}, {burst(0.16f), "e5", 0.1f, 0.7f}, {chirp(-19, 0.1f), "e6", 0.08f, 0.5f, 0.07f}}},
        {"leak", drip, {{chirp(14, 0.09f), "d4", 0.07f}}},
    };
}

}  // namespace art::sound
