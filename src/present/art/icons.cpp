#include "present/art/icons.hpp"

#include "present/art/modifier_icons.hpp"

namespace art {
namespace {

Icon shield_icon() {
    return {{{0, -1}, {0.6, -0.55}, {0.82, 0}, {0.82, 0.7}, {0, 1}, {-0.82, 0.7}, {-0.82, 0}, {-0.6, -0.55}}};
}

Icon wrench_icon() {
    return {open_ring({0.36, 0.36}, 0.62f, 0.26f, gfx::pi / 4, 1.3f), stroke({-0.82, -0.82}, {0.1, 0.1}, 0.4f)};
}

Icon bolt_icon() {
    return {{{-0.35, -1}, {0.72, 0.22}, {0.12, 0.22}, {0.35, 1}, {-0.72, -0.22}, {-0.12, -0.22}}};
}

Icon launch_icon() {
    const gfx::Outline arrow{{-0.3, -0.4}, {0.3, -0.4}, {0.3, 0.15}, {0.85, 0.15}, {0, 1}, {-0.85, 0.15}, {-0.3, 0.15}};
    return {arrow, stroke({-0.6, -0.76}, {0.6, -0.76}, 0.3f)};
}

Icon magnifier_icon() {
    return {open_ring({-0.22, 0.22}, 0.72f, 0.44f, -gfx::pi / 4, 0.05f), stroke({0.12, -0.12}, {0.84, -0.84}, 0.36f)};
}

Icon bubble_icon() {
    return {{{-0.55, -0.95},
             {0.05, -0.4},
             {0.7, -0.4},
             {0.92, -0.18},
             {0.92, 0.58},
             {0.7, 0.8},
             {-0.7, 0.8},
             {-0.92, 0.58},
             {-0.92, -0.18},
             {-0.7, -0.4},
             {-0.5, -0.4}}};
}

Icon broom_icon() {
    const gfx::Outline bristles{{-0.25, -0.98}, {0.3, -0.18}, {-0.18, 0.3}, {-0.98, -0.25}};
    return {bristles, stroke({0.12, 0.12}, {0.85, 0.85}, 0.28f)};
}

Icon flask_icon() {
    const gfx::Outline glass{{-0.7, -0.92}, {0.7, -0.92},  {0.86, -0.66}, {0.24, 0.25},
                             {0.24, 0.75},  {-0.24, 0.75}, {-0.24, 0.25}, {-0.86, -0.66}};
    return {glass, stroke({-0.44, 0.84}, {0.44, 0.84}, 0.22f)};
}

std::map<std::string_view, Icon> named_icons() {
    std::map<std::string_view, Icon> icons{
        {"shield", shield_icon()},        {"wrench", wrench_icon()},
        {"check_mark", {check_mark()}},   {"bolt", bolt_icon()},
        {"up_arrow", launch_icon()},      {"magnifier", magnifier_icon()},
        {"speech_bubble", bubble_icon()}, {"broom", broom_icon()},
        {"flask", flask_icon()},          {"heart", {heart()}},
        {"star", {star(5, 0.5f)}},
    };
    icons.merge(modifier_icons());
    return icons;
}

}  // namespace

const Icon& icon_named(std::string_view name) {
    static const std::map<std::string_view, Icon> icons = named_icons();
    return icons.at(icons.contains(name) ? name : "star");
}

gfx::Outline open_ring(vec2 centre, float outer, float inner, float opening, float gap) {
    constexpr int steps = 12;
    const auto point = [&](int step, float radius) {
        return centre + radius * gfx::around(opening + gap / 2 + (gfx::turn - gap) * gfx::share(step, steps));
    };
    gfx::Outline outline;
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(point(step, outer));
    }
    for (int step = steps; step >= 0; --step) {
        outline.push_back(point(step, inner));
    }
    return outline;
}

gfx::Outline stroke(vec2 from, vec2 to, float thickness) {
    const vec2 along = glm::normalize(to - from);
    const vec2 left = vec2(-along.y, along.x) * (thickness / 2);
    return {from - left, to - left, to + left, from + left};
}

gfx::Outline chamfered(vec2 size, float corner) {
    const vec2 out = size / 2.0f;
    const vec2 in = out - corner;
    return {{-in.x, -out.y}, {in.x, -out.y}, {out.x, -in.y}, {out.x, in.y},
            {in.x, out.y},   {-in.x, out.y}, {-out.x, in.y}, {-out.x, -in.y}};
}

gfx::Outline star(int points, float waist) {
    gfx::Outline outline = gfx::circle(1, 2 * points);
    for (std::size_t index = 1; index < outline.size(); index += 2) {
        outline[index] *= waist;
    }
    return outline;
}

void add_line(MeshBuilder& mesh, const std::vector<vec2>& path, float thickness, Paint paint, const Transform& place) {
    for (std::size_t joint = 1; joint < path.size(); ++joint) {
        mesh.add(gfx::plate(stroke(path[joint - 1], path[joint], thickness)), paint, place);
    }
}

gfx::Outline chevron() {
    return {{-1, -0.7}, {0, 0}, {1, -0.7}, {1, 0}, {0, 0.7}, {-1, 0}};
}

gfx::Outline heart() {
    return {{0, -0.92}, {0.88, 0},     {1, 0.35},    {0.9, 0.68},  {0.6, 0.88}, {0.28, 0.82},
            {0, 0.52},  {-0.28, 0.82}, {-0.6, 0.88}, {-0.9, 0.68}, {-1, 0.35},  {-0.88, 0}};
}

gfx::Outline check_mark() {
    return {{-0.28, -0.78}, {1, 0.5}, {0.68, 0.82}, {-0.28, -0.14}, {-0.68, 0.26}, {-1, -0.06}};
}

Icon cross_mark() {
    return {stroke({-0.7, -0.7}, {0.7, 0.7}, 0.45f), stroke({-0.7, 0.7}, {0.7, -0.7}, 0.45f)};
}

}  // namespace art
