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

/// How a hazard that was hidden, or a part of it, comes into place.
struct Arrival {
    enum class Manner : std::uint8_t {
        spring,  ///< Fast at first, and a little too far.
        slam,    ///< Faster and faster, and then a bounce.
        fall,    ///< The other way: from its place to the pose below, where it is gone.
    };

    vec3 from{0};    ///< For one that is on the left of the track.
    vec3 turned{0};  ///< Radians about X, Y and Z.
    vec3 size{1};
    Manner manner = Manner::spring;
    float delay = 0;
    float seconds = 0.3f;

    /// `age` is the seconds since it was shown, and `side` is -1 or 1 for the side of the track that it is on.
    Transform pose_at(float age, float side) const;
    bool gone_at(float age) const { return manner == Manner::fall && age >= delay + seconds; }
};

struct MovingPart {
    Mesh mesh;
    Transform rest;
    Motion motion;
    std::vector<Caption> captions;  ///< In the part's own space.
    Arrival arrival;                ///< About its rest.

    Transform place_at(float seconds) const;
};

struct HazardModel {
    Mesh body;  ///< What holds still. May be null.
    std::vector<MovingPart> parts;
    Mesh light;  ///< Shines rather than hides. May be null.
    std::vector<Caption> captions;
    std::vector<SignPlace> signs;
    Transform fit;  ///< Of all of the above.
    /// Of all but its signs, which are in place at once.
    Arrival arrival{.size = {0.5, 0.2, 0.5}, .seconds = 0.22f};
};

/// `color` is that of the answer that it wants. Nothing if the kit has no such model.
std::optional<HazardModel> hazard_model(const runner::Look& look, const Hitbox& box, Color color);

/// What a set piece makes of a pit.
enum class PitStyle : std::uint8_t { own, open_space, rail_gap };

/// Whether it is a hole, which is built to any depth. Anything else that is long is a row of copies.
bool is_pit(const runner::Look& look);
HazardModel open_space(const Hitbox& box, Color color);
/// The warning ends of the rails in its lanes. The set piece leaves out the rails themselves.
HazardModel rail_gap(const Hitbox& box, Color color);

/// All that is solid in it as one mesh at rest, with its fit, for the copies that make up a long hazard.
Mesh still_mesh(const HazardModel& model);

/// What lies between `left` and `right` along X, for one that runs into a wall. Its signs are all kept.
HazardModel cut_to(HazardModel model, float left, float right);

/// A thin bright outline of the hitbox's near face, on a heavier foot. It stays solid while the model is glass.
Mesh hazard_frame(const Hitbox& box, Color color);

}  // namespace art
