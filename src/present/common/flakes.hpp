// The small things that drift through the air, in a region's weather and behind a scarf. Metres and radians.
#pragma once

#include "engine/gfx/draw_list.hpp"

namespace present {

struct Flake {
    /// A `speck` is soft and round, a `crystal` has six arms, and a `spark` shines.
    enum class Shape : std::uint8_t { speck, crystal, petal, leaf, spark };

    Shape shape = Shape::speck;
    gfx::vec3 position{0};
    float radius = 0.05f;
    float tumble = 0;  ///< How far it has turned.
    gfx::Color color{1};
};

/// `facing` is DrawList::facing_camera of any place, which a caller with many flakes asks for once.
void draw_flake(gfx::DrawList& list, const gfx::Transform& facing, const Flake& flake);

}  // namespace present
