// The coordinates that screens are laid out in. A 1280 x 720 stage, y down, is centred in the picture and scaled to
// fit; a picture of another shape shows more of the grid around it. One narrower than 16:9 keeps its text large by
// giving up the stage's right side, down to `narrowest`, so whatever stands there must keep within the bounds.
#pragma once

#include <algorithm>

#include "engine/gfx/space.hpp"

namespace ui {

using gfx::vec2;

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    constexpr vec2 at(float across, float down) const { return {x + width * across, y + height * down}; }
    constexpr vec2 centre() const { return at(0.5f, 0.5f); }
    constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr bool contains(vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

constexpr Rect centred(vec2 centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

inline constexpr Rect stage{0, 0, 1280, 720};
/// The part of the stage that every picture shows.
inline constexpr Rect narrowest{70, 0, 960, 720};

class Grid {
public:
    explicit Grid(vec2 pixels)
        : pixels_(pixels),
          scale_(std::min(pixels.x / narrowest.width, pixels.y / narrowest.height)),
          centre_(std::min(stage.centre().x, narrowest.x + pixels.x / scale_ / 2), stage.centre().y) {}

    float pixels_per_unit() const { return scale_; }
    /// The whole picture, which always contains `narrowest`.
    Rect bounds() const { return centred(centre_, pixels_.x / scale_, pixels_.y / scale_); }
    /// The same, but never more than twice as wide as it is high.
    Rect edges() const { return centred(centre_, std::min(bounds().width, 2 * stage.height), bounds().height); }
    vec2 to_pixels(vec2 point) const { return (point - centre_) * scale_ + pixels_ / 2.0f; }
    vec2 from_pixels(vec2 pixel) const { return (pixel - pixels_ / 2.0f) / scale_ + centre_; }

    /// The same grid with the stage's middle at the picture's, however narrow. Pointers arrive in it only on request.
    Grid symmetric() const {
        Grid result = *this;
        result.centre_ = stage.centre();
        return result;
    }

private:
    vec2 pixels_;
    float scale_;
    vec2 centre_;
};

}  // namespace ui
