// What the set pieces are dressed with. Metres, with the origin on the floor in the middle of the track unless it says
// otherwise. A bay runs from z = 0 toward -Z. `color` is that of the set piece's look.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr float set_piece_bay = 16;

// gantry.cpp

/// The middle of the face of its board, and the room there for a name.
inline constexpr vec3 gantry_board{0, 6.1, 0.3};
inline constexpr vec2 gantry_lettering{5.8, 1.05};
Mesh gantry(Color color);

// roads.cpp

/// One bay: a single lane between banks whose chevrons point to it.
Mesh merge_road(float lane_width, Color color);
/// One bay, in which three lanes narrow to that.
Mesh merge_funnel(float lane_width, Color color);
/// Two branches that rise from the banks and meet overhead, in the length of a bay.
Mesh merge_arch(float lane_width, Color color);

/// How far the floor lies beneath the tops of the rails.
inline constexpr float rail_height = 0.9f;
/// One metre of it, to be stretched along Z, with its top at y = 0.
Mesh grind_rail();
/// One bay of dark floor, which has its origin on the floor, and one of the trestles, whose origin is a rail's.
Mesh rail_bed(float lane_width);
Mesh rail_trestles(float lane_width, Color color);

// fixtures.cpp

/// From the middle of the track to each of a pair of emergency lamps, and their height.
inline constexpr vec2 emergency_lamp_place{4.1, 3.4};
Mesh emergency_lamps(Color color);
/// One bay: a portal on each edge, the cable that links them, and arrows along the edges.
Mesh wrap_portals(float lanes_edge);

/// These four are centred on the origin, and about 2 across.
std::vector<Mesh> space_debris(Color color);
Mesh punched_card();
Mesh cloud_puff();
/// Three lamps, one `spacing` above another. It is white, to be tinted.
Mesh level_buoy(float spacing);
/// Two brackets beside the track, with arrows that point up.
Mesh lift_pylons(Color color);

inline constexpr vec3 call_frame_size{3.2, 0.9, 1.8};
/// Centred on the origin.
Mesh call_frame(Color color);

}  // namespace art
