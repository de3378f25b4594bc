// Hoppy: a cream rabbit with big feet, dipped ears and a scarf. Made for hoppy_rig().
#pragma once

#include "engine/anim/space.hpp"
#include "engine/core/enum_names.hpp"
#include "present/art/cast/costume.hpp"

namespace art {

inline constexpr std::uint32_t scarf_tint = 0xff7420;
inline constexpr Color scarf_orange = gfx::rgb(scarf_tint);

/// What a scarf leaves in the air.
enum class Trail : std::uint8_t { none, snowflakes, petals, leaves, sparks };
constexpr auto spellings(Trail) {
    return core::words("none", "snowflakes", "petals", "leaves", "sparks");
}

/// The wool, and the stripe near each end.
struct Scarf {
    Color color = scarf_orange;
    Color trim{1};
    Trail trail = Trail::none;

    bool operator==(const Scarf&) const = default;
};

enum class Mood : std::uint8_t { cheerful, dismayed };

Costume hoppy_costume(const Scarf& scarf = {}, Mood mood = Mood::cheerful);

/// A dark shell just outside the fur, turned inside out, so that only a line of it shows round each part.
Costume hoppy_outline();

/// Where a bone goes when Hoppy curls up, about the ball's centre, and how what rides on it is scaled.
struct CurledBone {
    anim::Transform place;
    vec3 size{1};
};

inline constexpr float hoppy_ball_radius = 0.43f;

/// In the skeleton's order.
std::vector<CurledBone> hoppy_ball();

/// Arcs of light about the ball, which turn with it about X. They shine, and are seen from both sides.
Mesh hoppy_spin_streaks();

}  // namespace art
