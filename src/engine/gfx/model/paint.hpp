// What a surface is coloured with, on a mesh or in a texture.
#pragma once

#include "engine/gfx/space.hpp"

namespace gfx {

struct Paint {
    Color color;
    float emission = 0;  ///< 0 is lit by the scene; 1 shows its own colour whatever the light.
};

constexpr Paint glowing(Color color, float emission = 1) {
    return {color, emission};
}

}  // namespace gfx
