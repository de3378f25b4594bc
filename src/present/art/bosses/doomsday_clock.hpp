// What the Deadline has only as a boss: the great clock that it leaps out of, and a mane of clock hands. Metres,
// centred, facing +Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr Color overdue = gfx::rgb(0xff4d5e);
inline constexpr Color clock_brass = gfx::rgb(0xe8b04a);
inline constexpr int clock_hours = 12;
inline constexpr int hound_blades = 10;
inline constexpr int clock_gear_count = 24;

struct DoomsdayClock {
    Mesh dial;    ///< Of radius 1, with a bone for each hour's wedge, clockwise from twelve.
    Mesh hands;   ///< The bones are the hour hand and the minute hand, which point up.
    Mesh tick;    ///< A green face with a check mark, which covers the dial's.
    Mesh blades;  ///< A bone for each. A blade stands on the origin, and is 1 tall.
};

DoomsdayClock doomsday_clock();
/// A bone for each, of radius 1.
Mesh clock_gears();

}  // namespace art
