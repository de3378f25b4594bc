// The marks in the air that monsters' views share. Each has a shape of its own, so none rests on colour. The
// list's camera must be set. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"

namespace present {

inline constexpr gfx::Color sign_yellow = gfx::rgb(0xffe14a);

/// Fills a fan from the plane's origin to `count` points, whose distances take turns between two radii.
void fill_sign_star(gfx::DrawList& list, const gfx::Transform& plane, int count, gfx::vec2 radii, gfx::Color color);

/// A "!" that springs up from `foot`, and is gone within a second of `age`.
void draw_alert(gfx::DrawList& list, gfx::vec3 foot, float age);

/// Stars that circle a dazed head.
void draw_daze(gfx::DrawList& list, gfx::vec3 centre, float radius, float clock);

/// Pairs of magenta and cyan pixels that flake off a body.
void draw_glitches(gfx::DrawList& list, gfx::vec3 centre, float radius, float clock, int count);

/// A body going up in pixels, as `share` runs from 0 to 1.
void draw_dissolve(gfx::DrawList& list, gfx::vec3 centre, float radius, float share);

}  // namespace present
