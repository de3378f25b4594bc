// A boss fight: the warnings, the shots, the tools thrown back, and each boss's voice.
#include "present/art/sound/effects/families.hpp"

#include <algorithm>

namespace art::sound {
namespace {

/// A boss speaks the same six lines as every other, in a voice of its own.
struct Speaker {
    std::string suffix;
    Instrument (*voice)(float from, float seconds);
    Instrument body;  ///< What it sounds like when it is struck.
};

/// Copies of `voice` at these intervals from the note, each fluttering at its own rate.
Instrument chorus(const Instrument& voice, std::initializer_list<float> intervals) {
    Instrument all;
    for (const float interval : intervals) {
        for (audio::Tone tone : voice) {
            tone.transpose += interval;
            tone.vibrato.hertz *= 1 + interval / 50;
            all.push_back(tone);
        }
    }
    return all;
}

Instrument plain_voice(float from, float seconds) {
    return growl(from, 22, seconds);
}

/// High wings, a semitone apart and never in step.
Instrument wings_voice(float from, float seconds) {
    return chorus(growl(from, 47, seconds), {19, 20});
}

/// Stone grinding, an octave down.
Instrument stone_voice(float from, float seconds) {
    return chorus(growl(from / 2, 11, seconds), {-12, -5});
}

/// Three heads that disagree by a tritone.
Instrument chorus_voice(float from, float seconds) {
    return chorus(growl(from * 1.5f, 27, seconds), {0, 6, 12});
}

Effects lines_of(const Speaker& boss) {
    constexpr Role roar{Priority::story, -13, 0.3f, 0.25f, 6};
    constexpr Role cry{Priority::warning, -17, 1.2f};
    const auto voice = boss.voice;
    return {
        {"boss_intro" + boss.suffix,
         roar,
         {{thud(0.9f), "d2", 0.5f}, {boss.body, "d3", 0.3f}, {voice(-9, 1.3f), "d3", 1.1f, 1, 0.35f}}},
        {"boss_hit" + boss.suffix, cry, {{boss.body, "a3"}, {voice(7, 0.25f), "f3", 0.2f, 0.7f}}},
        {"boss_resist" + boss.suffix, cry, {{clang(0.2f), "eb5"}, {voice(2, 0.14f), "d3 . c3 .", 0.4f, 0.6f, 0.1f}}},
        {"boss_phase" + boss.suffix, roar, {{thud(0.5f), "d2"}, {voice(-7, 0.5f), "d3 a3 -", 0.75f, 1, 0.1f}}},
        {"boss_defeat" + boss.suffix,
         roar,
         {{voice(19, 1.5f), "a2", 1.3f}, {boss.body, "a3 f3 d3 a2", 0.8f}, {burst(1.2f), "c4", 0.6f, 2, 0.8f}}},
        {"boss_retreat" + boss.suffix,
         roar,
         {{voice(4, 0.3f), "a3 f3? d3?", 0.75f}, {whoosh(24, 0.9f), "c5", 0.7f, 0.5f, 0.2f}}},
    };
}

}  // namespace

Effects attacks() {
    constexpr Role warning{Priority::warning, -16, 0.15f, 0, 2};
    constexpr Role shot{Priority::action, -18, 0.8f};
    constexpr Role heavy_shot{Priority::action, -15, 0.6f};
    return {
        {"telegraph", warning, {{beep(), "d5 . d5 .", 0.2f}, {chirp(-12, 0.4f), "d4", 0.3f, 0.6f}}},
        {"commit", warning, {{beep(), "a5", 0.07f}, {clang(0.12f), "d6", 0.1f, 0.6f}}},
        {"shot", shot, {{zap(17, 0.22f), "a3", 0.2f}}},
        {"shot/chirp", shot, {{chirp(19, 0.3f), "d4", 0.25f}, {zap(19, 0.2f), "d3", 0.15f, 0.5f}}},
        {"shot/rumble", shot, {{zap(12, 0.35f), "d2", 0.3f}, {whoosh(10, 0.3f), "c5", 0.2f, 0.5f}}},
        {"shot/whine", shot, {{zap(12, 0.3f), "d5", 0.25f}, {whoosh(10, 0.3f), "c7", 0.2f, 0.5f}}},
        {"shot/chord", shot, {{zap(14, 0.4f), "d3", 0.35f}, {zap(14, 0.4f), "a3", 0.35f}}},
        {"shot/rattle", shot, {{zap(14, 0.08f), "a4 d5 g4 c5", 0.22f}}},
        {"shot/siren", shot, {{whoosh(-26, 0.55f), "g6", 0.5f}, {zap(-12, 0.5f), "d4", 0.4f, 0.5f}}},
        {"shot/thrust", heavy_shot, {{thud(0.5f), "d2"}, {whoosh(26, 0.6f), "c5", 0.5f}}},
        {"shot/clang", heavy_shot, {{thud(0.4f), "a1"}, {clang(0.5f), "a2"}, {burst(0.4f), "c4", 0.1f, 0.6f}}},
        {"shot/tremor", heavy_shot, {{thud(0.3f), "d2 c2 a1", 0.3f}, {burst(0.9f), "g3", 0.5f}}},
        {"shot/crumble", shot, {{burst(0.1f), "c6 g5? a5 d5? e5 c5?", 0.36f}, {chirp(12, 0.5f), "a5", 0.4f, 0.3f}}},
    };
}

Effects tools() {
    constexpr Role tool = in_key(Role{Priority::warning, -17, 0.2f, 0.15f});
    return {
        {"tool", tool, {{pluck(), "a4 e5", 0.12f}}},
        {"tool/beep", tool, {{beep(), "a4 e5 a5", 0.18f}}},
        {"tool/brush", tool, {{whoosh(-14, 0.12f), "g6 g6", 0.16f, 0.6f}, {pluck(), "d5 a5", 0.16f}}},
        {"tool/chime", tool, {{chirp(-7, 0.1f), "e5 a5", 0.14f}, {marimba(), "a4"}}},
        {"tool/ratchet", tool, {{rim(), "x x x", 0.12f, 0.6f}, {bell(), "e5 a5", 0.12f, 1, 0.1f}}},
    };
}

Effects bosses() {
    Effects all;
    for (const Speaker& boss :
         {Speaker{"", plain_voice, thud(0.3f)}, Speaker{"/wings", wings_voice, chorus(zap(12, 0.12f), {12, 25})},
          Speaker{"/stone", stone_voice, clang(0.7f)}, Speaker{"/chorus", chorus_voice, burst(0.35f)}}) {
        std::ranges::move(lines_of(boss), std::back_inserter(all));
    }
    return all;
}

}  // namespace art::sound
