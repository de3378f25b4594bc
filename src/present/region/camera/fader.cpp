#include "present/region/camera/fader.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float faded_prop_opacity = 0.26f;
constexpr float faded_figure_opacity = 0.4f;
/// From a line of sight: within the first a prop is as faint as it gets, and beyond the second it is whole.
constexpr gfx::vec2 sight_clearance{0.15f, 0.5f};
/// The same from the eye, where it is gone altogether.
constexpr gfx::vec2 lens_clearance{0.5f, 1.2f};
/// The same for one that has faded, which from so near would be blended over most of the picture.
constexpr gfx::vec2 ghost_clearance{1.8f, 3.5f};
/// Lower than this, a prop hides nobody.
constexpr float lowest_faded_prop = 0.45f;

struct SightLine {
    gfx::vec3 from;
    gfx::vec3 to;

    gfx::vec3 nearest_to(gfx::vec3 point) const {
        const gfx::vec3 along = to - from;
        return from + along * core::saturate(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-6f));
    }

    /// Each step finds the nearest point of one to the other, and three come close enough.
    float distance_to(const gfx::Bounds& box) const {
        gfx::vec3 in_box = (box.low + box.high) / 2.0f;
        gfx::vec3 on_line = from;
        for (int step = 0; step < 3; ++step) {
            on_line = nearest_to(in_box);
            in_box = glm::clamp(on_line, box.low, box.high);
        }
        return glm::distance(on_line, in_box);
    }

    float distance_to(std::span<const gfx::Bounds> boxes) const {
        float least = std::numeric_limits<float>::max();
        for (const gfx::Bounds& box : boxes) {
            least = std::min(least, distance_to(box));
        }
        return least;
    }
};

/// To the waist and the head. They stop short, so that what is only beside the subject or beyond stays whole.
std::array<SightLine, 2> sight_lines_to(const Subject& subject, gfx::vec3 eye) {
    const auto line_to = [&](gfx::vec3 point) {
        constexpr float short_by = 0.45f;
        return SightLine{eye, glm::mix(point, eye, short_by / std::max(glm::distance(point, eye), short_by))};
    };
    return {line_to(subject.at(0.5f)), line_to(subject.at(0.9f))};
}

float eased_clearance(float distance, gfx::vec2 range) {
    return core::smoothstep(core::ramp(distance, range.x, range.y));
}

gfx::Bounds grown_to_hold(const gfx::Bounds& box, gfx::vec3 point) {
    return {glm::min(box.low, point), glm::max(box.high, point)};
}

/// Strews points over each triangle, and boxes those that fall in each cell of a coarse grid.
std::vector<gfx::Bounds> boxes_around(const gfx::MeshData& mesh, const gfx::Bounds& whole) {
    const float cell = std::max(glm::distance(whole.low, whole.high) / 9, 0.5f);
    std::map<std::array<int, 3>, gfx::Bounds> cells;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const gfx::vec3 corner = mesh.vertices[mesh.indices[first]].position;
        const gfx::vec3 across = mesh.vertices[mesh.indices[first + 1]].position - corner;
        const gfx::vec3 along = mesh.vertices[mesh.indices[first + 2]].position - corner;
        const int steps = 1 + static_cast<int>(5 * std::max(glm::length(across), glm::length(along)) / cell);
        for (int row = 0; row <= steps; ++row) {
            for (int column = 0; row + column <= steps; ++column) {
                const gfx::vec3 point = corner + across * gfx::share(column, steps) + along * gfx::share(row, steps);
                const glm::ivec3 index((point - whole.low) / cell);
                gfx::Bounds& box =
                    cells.try_emplace({index.x, index.y, index.z}, gfx::Bounds{point, point}).first->second;
                box = grown_to_hold(box, point);
                // As far as the next points, or the boxes along a cable would have gaps between them.
                if (row + column < steps) {
                    box = grown_to_hold(box, point + across * gfx::share(1, steps));
                    box = grown_to_hold(box, point + along * gfx::share(1, steps));
                }
            }
        }
    }
    std::vector<gfx::Bounds> boxes;
    boxes.reserve(cells.size());
    for (const auto& [index, box] : cells) {
        boxes.push_back(box);
    }
    return boxes;
}

/// Nearly whole is whole, which keeps its shadow and costs no blending.
void thin_mesh(gfx::MeshDraw& draw, float opacity) {
    draw.material.tint.w *= opacity > 0.96f ? 1 : opacity;
}

void drop_unseen_meshes(gfx::DrawList& list, std::size_t first) {
    const auto unseen = [](const gfx::MeshDraw& draw) { return draw.material.tint.w < 0.02f; };
    const auto start = list.meshes.begin() + static_cast<std::ptrdiff_t>(first);
    list.meshes.erase(std::remove_if(start, list.meshes.end(), unseen), list.meshes.end());
}

}  // namespace

Fader::Hull& Fader::hull_of(const gfx::Mesh& mesh) const {
    if (const auto known = hulls_.find(mesh); known != hulls_.end()) {
        return known->second;
    }
    std::erase_if(hulls_, [](const auto& entry) { return entry.first.use_count() == 1; });
    Hull& hull = hulls_[mesh];
    if (!mesh->vertices.empty()) {
        hull.whole = {mesh->vertices[0].position, mesh->vertices[0].position};
    }
    for (const gfx::Vertex& vertex : mesh->vertices) {
        hull.whole = grown_to_hold(hull.whole, vertex.position);
    }
    return hull;
}

float Fader::distance_to(const gfx::MeshDraw& draw, gfx::vec3 from, gfx::vec3 to, float at_most) const {
    Hull& hull = hull_of(draw.mesh);
    const float scale = glm::length(draw.place.matrix[1]);
    const gfx::Transform to_own{glm::inverse(draw.place.matrix)};
    const SightLine own{to_own * from, to_own * to};
    // The estimate is rough for so large a box, and so is given more room.
    if (scale < 0.001f || scale * own.distance_to(hull.whole) > at_most + 0.5f) {
        return at_most;
    }
    if (hull.boxes.empty()) {
        hull.boxes = boxes_around(*draw.mesh, hull.whole);
    }
    return scale * own.distance_to(hull.boxes);
}

float Fader::hiding_by(const gfx::MeshDraw& draw, gfx::vec3 eye, std::optional<gfx::vec3> spared) const {
    float hiding = 0;
    for (const Subject& subject : subjects_) {
        if (spared == subject.feet) {
            continue;
        }
        for (const SightLine& line : sight_lines_to(subject, eye)) {
            const float gap = distance_to(draw, line.from, line.to, sight_clearance.y);
            hiding = std::max(hiding, subject.weight * (1 - eased_clearance(gap, sight_clearance)));
        }
    }
    return hiding;
}

float Fader::opacity_of(const gfx::MeshDraw& draw, gfx::vec3 eye) const {
    const Hull& hull = hull_of(draw.mesh);
    const float scale = glm::length(draw.place.matrix[1]);
    const gfx::vec3 centre = draw.place * ((hull.whole.low + hull.whole.high) / 2.0f);
    const float radius =
        std::max(scale, glm::length(draw.place.matrix[0])) * glm::distance(hull.whole.low, hull.whole.high) / 2;
    if (scale * hull.whole.high.y < lowest_faded_prop ||
        !looks_across(eye, region::plan_of(centre), radius + lens_clearance.y)) {
        return 1;
    }
    const float hiding = hiding_by(draw, eye, std::nullopt);
    const float from_eye = distance_to(draw, eye, eye, hiding > 0 ? ghost_clearance.y : lens_clearance.y);
    const float ghost = faded_prop_opacity * eased_clearance(from_eye, ghost_clearance);
    return core::mix(eased_clearance(from_eye, lens_clearance), ghost, hiding);
}

void Fader::fade_props(gfx::DrawList& list, std::size_t first) const {
    const std::span parts = std::span(list.meshes).subspan(first);
    float opacity = 1;
    for (const gfx::MeshDraw& part : parts) {
        opacity = std::min(opacity, opacity_of(part, list.camera.position));
    }
    for (gfx::MeshDraw& part : parts) {
        thin_mesh(part, opacity);
    }
    drop_unseen_meshes(list, first);
}

void Fader::fade_each(gfx::DrawList& list, std::size_t first) const {
    for (gfx::MeshDraw& draw : std::span(list.meshes).subspan(first)) {
        thin_mesh(draw, opacity_of(draw, list.camera.position));
    }
    drop_unseen_meshes(list, first);
}

void Fader::find_blockages(const region::Land& land, const physics::World& obstacles, gfx::vec3 eye, bool wary,
                           float seconds) {
    constexpr float near_miss = 0.7f;
    constexpr float lingering = 0.6f;
    for (Blockage& blockage : blockages_) {
        blockage.weight -= seconds / lingering;
    }
    std::erase_if(blockages_, [](const Blockage& blockage) { return blockage.weight <= 0; });
    const auto look = [&](gfx::vec3 to, bool aside) {
        const std::optional<physics::Hit> hit = obstacles.cast_ray(eye, to);
        if (hit && hit->point.y > land.height_at(region::plan_of(hit->point)) + 0.05f) {
            blockages_.push_back({region::plan_of(hit->point), 1, aside});
        }
    };
    for (const Subject& subject : subjects_) {
        if (subject.foremost) {
            look(subject.at(0.5f), false);
        }
        if (subject.foremost && wary) {
            const gfx::vec3 end = sight_lines_to(subject, eye)[0].to;
            const gfx::vec2 across =
                near_miss * region::right_hand(region::way_between(region::plan_of(eye), region::plan_of(end)));
            look(end + gfx::vec3(across.x, 0, across.y), true);
            look(end - gfx::vec3(across.x, 0, across.y), true);
        }
    }
}

void Fader::fade_obstacle(gfx::DrawList& list, std::size_t first, const region::Prop& prop) const {
    constexpr float eaves = 1;
    float hiding = 0;
    for (const Blockage& blockage : blockages_) {
        const auto met = [&](const region::Solid& solid) {
            return (solid.climb || !blockage.near_miss) &&
                   region::PlacedSolid(prop, solid).distance_to(blockage.place) < eaves;
        };
        if (blockage.weight > hiding && std::ranges::any_of(region::solids_of(prop), met)) {
            hiding = blockage.weight;
        }
    }
    for (gfx::MeshDraw& part : std::span(list.meshes).subspan(first)) {
        thin_mesh(part, core::mix(1.0f, faded_figure_opacity, core::smoothstep(2 * hiding)));
    }
}

void Fader::fade_figure(gfx::DrawList& list, std::size_t first, const Subject& figure, float radius) const {
    const gfx::vec3 eye = list.camera.position;
    const auto opacity_at = [&](gfx::vec3 feet, gfx::vec3 spared) {
        const gfx::Bounds spine{feet, feet + gfx::vec3(0, figure.height - std::min(radius, figure.height / 2), 0)};
        float hiding = 0;
        for (const Subject& subject : subjects_) {
            if (subject.feet != spared &&
                region::ground_distance(eye, subject.feet) > region::ground_distance(eye, feet)) {
                const float gap = SightLine{eye, subject.at(0.6f)}.distance_to(spine);
                hiding = std::max(hiding, subject.weight * (1 - eased_clearance(gap, {1.25f * radius, 1.7f * radius})));
            }
        }
        return core::mix(1.0f, faded_figure_opacity, hiding) *
               eased_clearance(SightLine{eye, eye}.distance_to(spine) - radius, {1, 1.3f});
    };
    const float opacity = opacity_at(figure.feet, figure.feet);
    for (gfx::MeshDraw& draw : std::span(list.meshes).subspan(first)) {
        if (draw.bones.empty()) {
            // Tusks and arms reach out of the column, and fade by themselves.
            thin_mesh(draw,
                      std::min(opacity, core::mix(1.0f, faded_figure_opacity, hiding_by(draw, eye, figure.feet))));
            continue;
        }
        // It may be drawn in the middle of a leap, or be a monster's double, which can hide the monster itself.
        const gfx::vec3 root = draw.place * gfx::vec3(draw.bones[0][3]);
        const bool is_double = draw.material.tint.w < 1 && region::ground_distance(root, figure.feet) > radius;
        const bool apart = glm::distance(root, figure.feet) > 0.4f * figure.height;
        thin_mesh(draw, apart ? std::min(opacity, opacity_at(root, is_double ? root : figure.feet)) : opacity);
    }
    drop_unseen_meshes(list, first);
}

float Fader::opacity_of_speck(gfx::vec3 eye, gfx::vec3 place) const {
    float opacity = eased_clearance(glm::distance(eye, place), {3.5f, 6});
    for (const Subject& subject : subjects_) {
        const float gap = glm::distance(sight_lines_to(subject, eye)[1].nearest_to(place), place);
        opacity *= 1 - subject.weight * (1 - eased_clearance(gap, {0.4f, 0.9f}));
    }
    return opacity;
}

bool Fader::looks_across(gfx::vec3 eye, gfx::vec2 centre, float radius) const {
    const gfx::vec3 middle{centre.x, 0, centre.y};
    const gfx::vec3 level{1, 0, 1};
    return glm::distance(eye * level, middle) < radius ||
           std::ranges::any_of(
               subjects_,
               [&](const Subject& subject) {
                   return glm::distance(SightLine{eye * level, subject.feet * level}.nearest_to(middle), middle) <
                          radius;
               });
}

}  // namespace present
