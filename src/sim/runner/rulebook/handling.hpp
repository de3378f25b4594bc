// What the four presses do, which a set piece changes, and what lies under Hoppy. Metres.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/enum_names.hpp"
#include "sim/runner/geometry.hpp"

namespace runner {

/// What left and right do.
///
///   slide        one lane over
///   spring_back  one lane over for a moment, and then back to the middle
///   wrap         one lane over at once, and from one edge round to the other
///   hop          one lane over, in a small jump
enum class Steering : std::uint8_t { slide, spring_back, wrap, hop };

constexpr auto spellings(Steering) {
    return core::words("slide", "spring_back", "wrap", "hop");
}

/// Flight has this many heights, numbered from the lowest.
inline constexpr int level_count = 3;
inline constexpr int middle_level = 1;

struct Handling {
    double gravity = 1;  ///< These two scale the tuned values.
    double jump = 1;
    int air_jumps = 0;
    Steering steering = Steering::slide;
    bool flying = false;  ///< Jump and roll are one level up and down.
};

inline constexpr Handling on_foot{};

/// The track where it is level with Hoppy.
struct Footing {
    std::array<double, lane_count> height{};  ///< Of what there is to stand on in each lane.
    const Handling* handling = &on_foot;

    bool operator==(const Footing&) const = default;
};

inline constexpr Footing level_floor{};

}  // namespace runner
