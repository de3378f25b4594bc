#include "present/sound/region/motion_sounds.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace present {

std::optional<Cue> MotionSounds::change(region::Motion from, region::Motion to) {
    using enum region::Motion;
    until_next_ = 0.15f;
    const bool wet = from == swimming || from == floundering;
    switch (to) {
        case gliding: return Cue{"motion", "unfurl"};
        case swimming:
        case floundering: return wet ? std::nullopt : std::optional(Cue{"motion", "splash"});
        case climbing: return Cue{"motion", "grab"};
        case mantling: return Cue{"motion", "mantle"};
        case burrowing: return Cue{"motion", "dive"};
        case riding: return Cue{"motion", "mount"};
        case on_foot: break;
    }
    if (from == burrowing) {
        return Cue{"motion", "pop"};
    }
    return wet ? std::optional(Cue{"motion", "drip"}) : std::nullopt;
}

void MotionSounds::see(const SoundScene& scene) {
    using enum region::Motion;
    const bool moving = scene.speed > 0.5f;
    const auto repeat = [&](std::string_view kind, float period, float pace = 1) {
        repeated_ = Cue{.family = "motion", .kind = kind, .decibels = 7 * (pace - 1), .semitones = 4 * (pace - 1)};
        period_ = period;
    };
    if (scene.motion == gliding) {
        repeat("wind", 0.45f, core::ramp(scene.speed, 2.0f, 13.0f));
    } else if (scene.motion == floundering) {
        repeat("stroke", 0.24f);
    } else if (scene.motion == swimming && moving) {
        repeat("stroke", scene.speed > 5 ? 0.38f : 0.55f);
    } else if (scene.motion == climbing && moving) {
        repeat("scrabble", scene.speed > 3 ? 0.2f : 0.28f);
    } else if (scene.motion == burrowing) {
        repeat("dig", 0.26f);
    } else if (scene.motion == riding && moving) {
        repeat("trundle", 0.36f, core::ramp(scene.speed, 0.0f, 8.0f));
    } else if (scene.shoving) {
        repeat("scrape", 0.3f);
    }
}

std::optional<Cue> MotionSounds::update(float seconds) {
    const std::optional<Cue> cue = std::exchange(repeated_, std::nullopt);
    until_next_ -= seconds;
    if (!cue || until_next_ > 0) {
        return std::nullopt;
    }
    until_next_ = period_;
    return cue;
}

}  // namespace present
