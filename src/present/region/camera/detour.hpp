// How a camera on an orbit gets a clear view: it weighs bearings near its own by the room that they give and by whom
// they hide, now and a moment ahead, and takes the cheapest swing or rise. Metres, m/s and radians.
#pragma once

#include "present/region/camera/lens.hpp"
#include "present/region/camera/subject.hpp"

namespace present {

inline constexpr float steepest_orbit = 1.3f;

/// What to add to an orbit's yaw and elevation.
struct Detour {
    float swing = 0;
    float lift = 0;
};

/// What a camera wants to see, and from how far.
struct Outlook {
    const physics::World* obstacles = nullptr;
    Lens lens{60, 1};
    gfx::vec3 pivot{0};  ///< Clear of the obstacles by more than `eye_radius`.
    float distance = 0;
    Subject hero;
    std::optional<Subject> other;

    /// How far out from the pivot the eye can go along `bearing`, up to `most`.
    float room(Orbit bearing, float most) const;
    /// How far out it must be to show them from head to foot, now and a moment ahead.
    float distance_to_show(const Subject& subject, Orbit bearing) const;
    /// 0 for a clear view with room to spare, and about 1 for each thing that is badly wrong with it.
    float trouble(Orbit bearing) const;
    /// The best way out of any trouble at `bearing`. It is loath to swing the other way from `last`.
    Detour detour_from(Orbit bearing, Detour last, bool may_swing) const;
};

}  // namespace present
