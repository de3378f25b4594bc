// The Memory Leak's pieces: a bloated tank that is stuck full of RAM, with a tap for each hand. Metres, centred, facing
// +Z.
#pragma once

#include <array>

#include "present/art/palette.hpp"

namespace art {

inline constexpr Color ooze = gfx::rgb(0xa66bff);
inline constexpr vec3 leak_radii{2.15, 1.65, 1.25};
inline constexpr vec3 leak_eye{-0.62, 0.62, 0.95};
inline constexpr float leak_eye_radius = 0.7f;
inline constexpr vec3 leak_gauge{0.92, 0.62, 1.12};  ///< Its other eye.
inline constexpr vec3 leak_mouth{0, -0.48, 1.14};
inline constexpr vec3 leak_shoulder{1.95, 0, 0};    ///< The right one.
inline constexpr vec3 leak_spout{0.98, -0.8, 0.3};  ///< From the shoulder.
inline constexpr vec3 leak_valve{0.92, 0.62, 0.3};  ///< Likewise.
inline constexpr int leak_sticks = 9;

struct LeakPieces {
    Mesh tank;   ///< Of radius 1, two thirds full. It is rolled to slosh, and then stretched to `leak_radii`.
    Mesh frame;  ///< Its hoops, cap, drain and the face of its gauge.
    std::array<Mesh, 4> cracks;  ///< In the order that they open.
    Mesh eye;                    ///< Of radius 1, as is the next.
    Mesh lid;
    Mesh needle;
    Mesh mouth;
    Mesh taps;    ///< The bones are the left arm, the right arm and then their valves. All are made as the right.
    Mesh sticks;  ///< A bone for each.
};

LeakPieces leak_pieces();
/// The sticks alone. Each stands on the origin, and is 1.3 tall.
Mesh leak_ram();

}  // namespace art
