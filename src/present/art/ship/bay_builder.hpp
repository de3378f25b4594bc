// Assembles one bay of a deck in measures that follow its slope: `along` is from its near end, `drop` is down from its
// top, and `inset` is in from either side. Nothing goes below the floor. A `vec2` of one measure is a range. Metres.
#pragma once

#include <span>

#include "present/art/ship/deck_model.hpp"

namespace art {

/// A corner of a hull's cross-section, and the paint of the strip that leads down to it.
struct HullStep {
    float inset = 0;
    float drop = 0;
    Paint paint;
};

class BayBuilder {
public:
    /// A drop that reaches the floor from any deck.
    static constexpr float to_floor = 100;

    explicit BayBuilder(const DeckBay& bay) : bay_(bay) {}

    const DeckBay& bay() const { return bay_; }
    float half_width() const;
    float lane_x(int lane) const;
    float top(float along) const;

    /// Paints a convex shape, whose corners are x and along, on the top. A higher `layer` covers a lower.
    void mark(const gfx::Outline& outline, Paint paint, int layer = 1);
    void mark(vec2 across, vec2 along, Paint paint, int layer = 1);
    /// Paints both sides with a convex shape, whose corners are along and drop, listed from its near foot onward.
    void clad(float inset, const gfx::Outline& outline, Paint paint);
    void clad(float inset, vec2 along, vec2 drop, Paint paint);
    /// A block on each side, whose ends show where the side itself is seen edge-on.
    void rib(vec2 inset, vec2 along, vec2 drop, Paint paint);
    /// Adds a shape that faces +Z to the near end, and its mirror image.
    void fit_to_front(const gfx::Shape& shape, Paint paint, vec3 place);

    /// The first step is the edge of the top, and has the top's paint. It goes last, after all that covers it.
    void hull(std::span<const HullStep> steps, Paint ends);
    /// The same round a short stretch, with both ends closed but no top.
    void band(std::span<const HullStep> steps, vec2 along, Paint ends);

    Mesh build() const { return mesh_.build(); }

private:
    vec3 side_point(float inset, float along, float drop) const;
    void add_sides(std::span<const HullStep> steps, vec2 along);
    void add_end(std::span<const HullStep> steps, float along, bool near, Paint paint);

    DeckBay bay_;
    MeshBuilder mesh_;
};

}  // namespace art
