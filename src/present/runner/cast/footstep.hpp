// A foot of Hoppy or the Deadline that is seen to land, for dust and sound. Metres and m/s.
#pragma once

#include <cstdint>

#include "engine/gfx/space.hpp"

namespace present {

/// Published on the event bus. The rules know nothing of it.
struct Footstep {
    enum class Of : std::uint8_t { hoppy, deadline };

    Of creature = Of::hoppy;
    gfx::vec3 position{0};
    float speed = 0;  ///< Of the creature over the floor.
};

}  // namespace present
