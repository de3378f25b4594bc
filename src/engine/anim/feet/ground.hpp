// The ground probe: a ray cast that the caller supplies, so that this library needs no physics engine. Metres.
#pragma once

#include <functional>
#include <optional>

#include "engine/anim/space.hpp"

namespace anim {

struct GroundHit {
    float height = 0;
    vec3 normal = up;
};

/// The first ground straight below `from`, within `depth` metres.
using GroundProbe = std::function<std::optional<GroundHit>(vec3 from, float depth)>;

inline GroundProbe flat_ground(float height = 0) {
    return [height](vec3 from, float depth) {
        return from.y >= height && from.y - depth <= height ? std::optional(GroundHit{height}) : std::nullopt;
    };
}

}  // namespace anim
