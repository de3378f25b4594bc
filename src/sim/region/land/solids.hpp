// What of each kind of prop is collided with, which its art must agree with. The sizes are in solids.cpp. Metres, in
// the prop's own frame: its origin is on the ground at `Prop::at`, and its front or door is on -Z.
#pragma once

#include <span>

#include "sim/region/records/land_records.hpp"

namespace region {

std::span<const Solid> solids_of(const Prop& prop);

/// The radius that holds all of a prop's solids, once scaled.
float girth_of(const Prop& prop);

/// Whether the ground is levelled under it.
bool is_building(const Prop& prop);

/// One of a prop's solids, as it stands in the region.
struct PlacedSolid {
    PlacedSolid(const Prop& prop, const Solid& solid);

    /// From the solid's own frame, already scaled, to the region's.
    vec2 place_of(vec2 local) const;
    /// Over the ground to its nearest side, and below zero inside it.
    float distance_to(vec2 place) const;

    vec2 across;  ///< Its own +X.
    vec2 at;
    vec2 half;
    float height;
    bool round;
    float bottom;
};

}  // namespace region
