// The Race Condition's sprinter: a spool of thread in goggles and rocket shoes, with a needle for a nose and pins for a
// crest. It is one mesh, whose every part is made about the origin and has a bone. Metres, facing +Z.
#pragma once

#include <array>

#include "present/art/palette.hpp"

namespace art {

/// The sprinter's colour, and its double's.
inline constexpr std::array racer_threads{gfx::rgb(0xffc14d), gfx::rgb(0x8f8cff)};

inline constexpr int racer_pins = 6;
inline constexpr int racer_thread_links = 12;

/// Limbs and links lie along +Y from the origin, and are 1 long. Of each pair, the left comes first.
namespace racer_bone {
inline constexpr int spool = 0;
inline constexpr int head = 1;
inline constexpr int brows = 2;
inline constexpr int limbs = 4;  ///< Two for each arm, and then two for each leg.
inline constexpr int fists = 12;
inline constexpr int shoes = 14;
inline constexpr int pins = 16;
inline constexpr int links = pins + racer_pins;
inline constexpr int count = links + racer_thread_links;
}  // namespace racer_bone

/// The middle of its right eye, from the middle of its head.
inline constexpr vec3 racer_eye{0.3, 0.16, 0.5};

Mesh racer_sprinter(Color thread);
/// What is left of the two: a ball of both threads, of radius 1, with a padlock on it.
Mesh racer_tangle();

}  // namespace art
