// What each hazard and projectile looks like. A model is built to fit the hitbox that it is given, so what is seen is
// what hits. Metres, with the origin on the floor under the hitbox's middle; the player comes from +Z.
#pragma once

#include <optional>
#include <string>

#include "present/art/palette.hpp"
#include "sim/runner/rulebook/look.hpp"

namespace art {

struct Hitbox {
    float width = 0;
    float bottom = 0;
    float top = 0;
    float depth = 0;

    float height() const { return top - bottom; }
    float middle() const { return (top + bottom) / 2; }
    float front() const { return depth / 2; }
    vec3 centre() const { return {0, middle(), 0}; }
};

struct Caption {
    std::string text;
    Transform plane;
    float size = 0;
    Color color = ink;
};

/// Where a chevron that shows the answer goes. The view picks its direction.
struct SignPlace {
    vec3 centre;
    float size = 0;  ///< Half its width, before `pose`.
    Transform pose;  ///< Stretches or lays down one that a low hitbox would keep too small to read.
};

/// A movement that goes to and fro, and a steady spin. All but `rate` and `phase` are along or about X, Y and Z.
struct Motion {
    vec3 slide{0};   ///< Each way from rest.
    vec3 swing{0};   ///< Radians each way.
    vec3 squash{0};  ///< The share of its size that it loses.
    vec3 spin{0};    ///< Radians a second.
    float rate = 6;  ///< Of the going to and fro, in radians a second.
    float phase = 0;
};

struct MovingPart {
    Mesh mesh;
    Transform rest;
    Motion motion;
    std::vector<Caption> captions;  ///< In the part's own space.

    Transform place_at(float seconds) const;
};

struct HazardModel {
    Mesh body;  ///< What holds still. May be null.
    std::vector<MovingPart> parts;
    Mesh light;  ///< Shines rather than hides. May be null.
    std::vector<Caption> captions;
    std::vector<SignPlace> signs;
    Transform fit;  ///< Of all of the above.
};

/// `color` is that of the answer that it wants. Nothing if the kit has no such model.
std::optional<HazardModel> hazard_model(const runner::Look& look, const Hitbox& box, Color color);

/// What lies between `left` and `right` along X, for one that runs into a wall. Its signs are all kept.
HazardModel cut_to(HazardModel model, float left, float right);

/// A thin bright outline of the hitbox's near face, on a heavier foot. It stays solid while the model is glass.
Mesh hazard_frame(const Hitbox& box, Color color);

}  // namespace art
