// Small plaques pinned to places in the world: things' labels and racers' names. None overlaps another. Grid units and
// metres.
#pragma once

#include <string>

#include "engine/ui/canvas.hpp"
#include "present/region/things/things_view.hpp"

namespace present {

struct Badge {
    gfx::vec3 place{0};  ///< That it points down at.
    std::string text;
    /// Of its rim, and of a mark whose shape tells the hue.
    std::optional<gfx::Color> color;
    float opacity = 1;
};

/// For the things within `range` of `from` that have a label, or that can be used and have a colour.
std::vector<Badge> badges_of(const ThingsView& things, gfx::vec3 from, float range);
/// The nearest keep their places, and the rest stand above them on stalks. One that finds no room clear of `taken` is
/// left out.
void draw_badges(const ui::Canvas& canvas, const gfx::Camera& camera, std::vector<Badge> badges,
                 std::vector<ui::Rect> taken = {});

}  // namespace present
