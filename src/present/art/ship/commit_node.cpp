#include "present/art/ship/commit_node.hpp"

namespace art {

Color commit_color(bool rich, float dullness) {
    return glm::mix(rich ? commit_gold : commit_green, gfx::rgb(0x8c94b0), 0.58f * dullness);
}

CommitPainter::CommitPainter(gfx::DrawList& list)
    : sprites_(&list.sprites), eye_(list.camera.position), right_(list.camera.right()), up_(list.camera.up()) {}

gfx::FlatVertex CommitPainter::corner(vec3 centre, vec2 offset, Color color) const {
    return {centre + right_ * offset.x + up_ * offset.y, gfx::covering(color)};
}

void CommitPainter::disc(vec3 centre, vec2 radii, int stride, Color top, Color bottom) const {
    static const gfx::Outline dial = gfx::circle(1, 24);
    const auto rim = [&](int index) {
        return corner(centre, dial[index] * radii, glm::mix(bottom, top, 0.5f + dial[index].y / 2));
    };
    const gfx::FlatVertex first = rim(0);
    gfx::FlatVertex last = rim(stride);
    for (int index = 2 * stride; index < std::ssize(dial); index += stride) {
        const gfx::FlatVertex next = rim(index);
        sprites_->triangle({first, last, next});
        last = next;
    }
}

void CommitPainter::star(const CommitNode& node, float reach, Color color) const {
    const vec2 first = gfx::around(0.5f * node.phase) * node.radius;
    for (const vec2 way : {first, vec2(-first.y, first.x)}) {
        const vec2 across = 0.36f * reach * vec2(-way.y, way.x);
        sprites_->quad({corner(node.centre, way * reach, color), corner(node.centre, across, color),
                        corner(node.centre, -way * reach, color), corner(node.centre, -across, color)});
    }
}

void CommitPainter::node(const CommitNode& node) const {
    // Of its radius to its distance. At 720p these are about 9 and 5 pixels.
    constexpr float large = 0.011f;
    constexpr float small = 0.0062f;
    constexpr float least_starred = 0.12f;
    if (node.radius <= 0.005f) {
        return;
    }
    const float apparent = node.radius / glm::distance(node.centre, eye_);
    const int far_stride = apparent > small ? 3 : 4;
    const int stride = apparent > large ? 2 : far_stride;
    const Color color = commit_color(node.rich, node.dullness);
    const Color core = glm::mix(Color(1), color, 0.15f + 0.85f * node.dullness);
    const vec2 radii = node.radius * vec2(0.92f + 0.08f * std::cos(node.phase), 1);
    if (node.rich && node.radius > least_starred) {
        star(node, 1.85f, core);
    }
    disc(node.centre, radii * 1.2f, stride, ink, ink);
    disc(node.centre, radii, stride, glm::mix(color, core, 0.35f), gfx::dimmed(color, 0.78f));
    if (apparent > large) {
        disc(node.centre, radii * 0.62f, stride, gfx::dimmed(color, 0.2f), gfx::dimmed(color, 0.42f));
    }
    disc(node.centre, radii * 0.42f, std::min(stride + 1, 4), core, core);
}

void CommitPainter::link(vec3 from, vec3 to, float width, Color color) const {
    const vec3 normal = glm::cross(to - from, from - eye_);
    if (glm::dot(normal, normal) < 1e-8f) {
        return;
    }
    const vec3 across = glm::normalize(normal) * (width / 2);
    sprites_->patch((from + to) / 2.0f, across, (to - from) / 2.0f, gfx::covering(color));
}

void CommitPainter::arc(vec3 centre, float radius, vec2 angles, float width, Color color) const {
    constexpr float step = gfx::turn / 16;
    const auto pieces = static_cast<int>(std::ceil((angles.y - angles.x) / step));
    for (int piece = 0; piece < pieces; ++piece) {
        const vec2 from = gfx::around(glm::mix(angles.x, angles.y, gfx::share(piece, pieces)));
        const vec2 to = gfx::around(glm::mix(angles.x, angles.y, gfx::share(piece + 1, pieces)));
        sprites_->quad({corner(centre, from * radius, color), corner(centre, from * (radius + width), color),
                        corner(centre, to * (radius + width), color), corner(centre, to * radius, color)});
    }
}

}  // namespace art
