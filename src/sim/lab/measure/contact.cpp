#include "sim/lab/measure/contact.hpp"

#include <algorithm>

namespace lab {
namespace {

/// A foot is flat while its heel and toe clear the ground by the same height, to within this many metres.
constexpr float flat_tolerance = 0.001f;
/// Metres above and below a point. One with no ground in that range is counted as this far off it.
constexpr float ray_reach = 1;

vec3 point_of(const SeenLeg& leg, FootPart part) {
    if (part == FootPart::flat) {
        return leg.under_ankle;
    }
    return part == FootPart::heel ? leg.heel : leg.toe;
}

Contact contact_at(const SeenLeg& leg, FootPart part, const physics::World& world) {
    const vec3 point = point_of(leg, part);
    const vec3 reach(0, ray_reach, 0);
    const std::optional<physics::Hit> ground = world.cast_ray(point + reach, point - reach);
    if (!ground) {
        return {part, point, {0, 1, 0}, ray_reach};
    }
    return {part, point, ground->normal, point.y - ground->point.y};
}

float travel_along_ground(const SeenLeg& before, const SeenLeg& after, const Contact& contact) {
    const vec3 moved = point_of(after, contact.part) - point_of(before, contact.part);
    return glm::length(moved - contact.normal * glm::dot(moved, contact.normal));
}

}  // namespace

Contact find_contact(const SeenLeg& leg, const physics::World& world) {
    const Contact heel = contact_at(leg, FootPart::heel, world);
    const Contact toe = contact_at(leg, FootPart::toe, world);
    if (std::abs(heel.clearance - toe.clearance) <= flat_tolerance) {
        return contact_at(leg, FootPart::flat, world);
    }
    return heel.clearance < toe.clearance ? heel : toe;
}

float slip_between(const SeenLeg& before, const Contact& was, const SeenLeg& after, const Contact& is) {
    // A flat foot touches at both ends, so rocking onto or off one of them keeps that end down throughout.
    if (was.part == FootPart::flat) {
        return travel_along_ground(before, after, is);
    }
    if (is.part == FootPart::flat) {
        return travel_along_ground(before, after, was);
    }
    return std::max(travel_along_ground(before, after, was), travel_along_ground(before, after, is));
}

}  // namespace lab
