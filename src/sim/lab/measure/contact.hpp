// Which part of a posed foot bears on the ground, found with the lab's own rays. Metres, in world space.
#pragma once

#include <cstdint>

#include "sim/lab/measure/observation.hpp"

namespace lab {

enum class FootPart : std::uint8_t { heel, flat, toe };

struct Contact {
    FootPart part = FootPart::flat;
    vec3 point{};         ///< The heel, the sole under the ankle, or the toe.
    vec3 normal{};        ///< Of the ground beneath it.
    float clearance = 0;  ///< Above that ground; negative inside it.
};

Contact find_contact(const SeenLeg& leg, const physics::World& world);

/// How far the part of the foot that bore the weight moved along the ground between two instants of one stance.
float slip_between(const SeenLeg& before, const Contact& was, const SeenLeg& after, const Contact& is);

}  // namespace lab
