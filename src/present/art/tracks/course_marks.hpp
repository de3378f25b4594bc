// What marks out a track's course: the arches of its start, checkpoints and finish, and the lamps that count its beats.
// Metres. All face +Z, with the origin on the floor in the middle of the track unless it says otherwise.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// From the middle of the track to each post of an arch, which is clear of the lanes and inside any doorway.
inline constexpr float course_post_x = 3.72f;

struct CourseArch {
    Mesh posts;
    Mesh post_lights;  ///< This and the other lights are white, to be tinted.
    Mesh span;         ///< Centred on the origin, so that it can be raised up the posts.
    Mesh span_lights;
    Mesh line;              ///< On the floor.
    float height = 0;       ///< Of the span's middle, at rest. The posts reach it.
    vec2 lettering{0};      ///< The room for words on each face of the span,
    float lettering_z = 0;  ///< which is this far from its middle.
};

/// Slim, with a small board, since there are hazards to be read beyond it. The start has one too.
CourseArch checkpoint_arch();
/// Two chequered towers and a broad banner. Nothing lies beyond it.
CourseArch finish_arch();
/// Two rows of squares across the lanes, for the floor.
Mesh chequered_line();
/// The bracket that a runner starts in, for the floor of a lane. It is white, to be tinted.
Mesh starting_box(float lane_width);

/// A flag is a chain of these, each a column of three squares that reaches this far along +X from the origin.
inline constexpr float flag_square = 0.3f;
Mesh flag_strip(bool starts_dark);
/// Stands on the origin, and is 1 high.
Mesh flag_pole();
/// A string of pennants that sags along -Z from a pole, on each side of the track.
inline constexpr float bunting_length = 8;
Mesh bunting();

struct BeatLamps {
    Mesh casings;
    Mesh lenses;  ///< These two are white, to be tinted.
    Mesh spill;   ///< To be drawn as light.
};
/// One on each verge. Those that open a bar are taller.
BeatLamps beat_lamps(bool opens_a_bar);

}  // namespace art
