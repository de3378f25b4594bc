// Vectors, colours and placements. The world is in metres with +Y up and -Z forward; angles are in radians.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>

namespace gfx {

using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float turn = 2 * pi;

/// sRGB with straight alpha, each 0..1. Light is mixed in this space too, which keeps a palette recognisable.
using Color = vec4;

constexpr Color rgb(unsigned hex) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 0xffU) / 255; };
    return {channel(16), channel(8), channel(0), 1};
}

constexpr Color faded(Color color, float opacity) {
    return {color.x, color.y, color.z, color.w * opacity};
}

constexpr Color dimmed(Color color, float brightness) {
    return {color.x * brightness, color.y * brightness, color.z * brightness, color.w};
}

/// A frame of reference. Each step works in the frame that the last one left, so `at(p).pitched(a).moved(q)` reads
/// from parent to child.
struct Transform {
    glm::mat4 matrix{1};

    Transform moved(vec3 offset) const;
    Transform pitched(float angle) const;  ///< About X.
    Transform yawed(float angle) const;    ///< About Y.
    Transform rolled(float angle) const;   ///< About Z.
    Transform scaled(vec3 factors) const;
    Transform scaled(float factor) const { return scaled(vec3(factor)); }
    /// Turns +Y to point along `direction`.
    Transform aimed(vec3 direction) const;

    vec3 origin() const { return matrix[3]; }
    vec3 operator*(vec3 point) const { return matrix * vec4(point, 1); }
};

Transform at(vec3 position);

/// A box along the axes.
struct Bounds {
    vec3 low;
    vec3 high;
};

/// The point of the unit circle at `angle` from +X.
inline vec2 around(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// `index / count`, for spacing things out.
constexpr float share(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

}  // namespace gfx
