// A commit as git's graphs draw it: a ring round a dot, on a line. There are many, so they are flat shapes that share
// one draw call. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/palette.hpp"

namespace art {

inline constexpr Color commit_green = gfx::rgb(0x4cf58e);
inline constexpr Color commit_gold = gfx::rgb(0xffe45c);  ///< Of one that is worth more.

struct CommitNode {
    vec3 centre{0};
    float radius = 0;
    bool rich = false;   ///< It is gold, and has the points of a star unless it is tiny.
    float dullness = 0;  ///< 0..1
    float phase = 0;     ///< Of its swinging and its star's turning, in radians.
};

Color commit_color(bool rich, float dullness = 0);

/// Nothing here writes depth, so draw from far to near. The list's camera must be set before it is made.
class CommitPainter {
public:
    explicit CommitPainter(gfx::DrawList& list);

    void node(const CommitNode& node) const;
    void link(vec3 from, vec3 to, float width, Color color) const;
    /// Part of a thin circle that faces the camera. `angles` is from and to, anticlockwise from the right.
    void arc(vec3 centre, float radius, vec2 angles, float width, Color color) const;

private:
    /// `stride` is how many 24ths of a turn each side takes.
    void disc(vec3 centre, vec2 radii, int stride, Color top, Color bottom) const;
    void star(const CommitNode& node, float reach, Color color) const;
    gfx::FlatVertex corner(vec3 centre, vec2 offset, Color color) const;

    gfx::FlatList* sprites_;
    vec3 eye_;
    vec3 right_;
    vec3 up_;
};

}  // namespace art
