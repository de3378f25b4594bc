#include "present/art/hazards/stand.hpp"

#include <algorithm>
#include <cmath>

namespace art {
namespace {

constexpr Paint stand_iron{gfx::rgb(0x25274a), 0.5f};
constexpr Paint stand_trim{gfx::rgb(0x9aa3d4), 0.55f};
constexpr vec2 post_section{0.46f, 0.6f};

/// A dark column on a splayed foot, with a lamp for a cap: the column shows against a sky, and the lamp in the dark.
void add_posts(MeshBuilder& mesh, float x, float height, Color color) {
    constexpr float foot_height = 0.3f;
    constexpr float lamp_height = 0.26f;
    const auto square = [](const std::vector<vec2>& profile) { return gfx::faceted(gfx::lathe(profile, 4)); };
    const Transform foot = at({x, 0, 0}).scaled({1, 1, 1.6}).yawed(gfx::pi / 4);
    mesh.add_pair(square({{0.56, 0}, {0.56, 0.1}, {0.3, foot_height}}), stand_trim, foot);
    mesh.add_pair(gfx::box({post_section.x, height, post_section.y}), stand_iron, at({x, height / 2, 0}));
    mesh.add_pair(gfx::plate(gfx::rectangle({0.14, height - foot_height - 0.1f})), glowing(color),
                  at({x, (height + foot_height) / 2, post_section.y / 2 + 0.02f}));
    const Transform cap = at({x, height, 0}).scaled({1, 1, 1.25}).yawed(gfx::pi / 4);
    mesh.add_pair(square({{0.3, 0}, {0.36, lamp_height}}), glowing(glm::mix(color, paper, 0.35f)), cap);
    mesh.add_pair(square({{0.46, lamp_height}, {0.2, lamp_height + 0.16f}, {0, lamp_height + 0.16f}}), stand_iron, cap);
}

/// A barrel on each post, with a glowing muzzle that meets the end of the beam.
void add_emitters(MeshBuilder& mesh, float post_x, const StandLoad& load) {
    const float reach = post_x - load.box.width / 2;
    const float radius = std::max(load.box.height() * 0.62f, 0.24f);
    const Transform inward = at({post_x, load.box.middle(), 0}).scaled({1, 1, 1.8}).rolled(gfx::pi / 2);
    mesh.add_pair(gfx::faceted(gfx::lathe({{radius, 0}, {radius, 0.7f * reach}, {0, 0.7f * reach}}, 6)), stand_trim,
                  inward);
    mesh.add_pair(gfx::lathe({{0.8f * radius, 0.7f * reach}, {0.55f * radius, reach + 0.05f}}, 6), glowing(load.color),
                  inward);
}

/// Brackets from each post to the top and the bottom of a load that spans the lanes.
void add_brackets(MeshBuilder& mesh, float post_x, const Hitbox& box) {
    const float reach = post_x - box.width / 2 + 0.1f;
    for (const float y : {box.bottom + 0.1f, box.top - 0.1f}) {
        mesh.add_pair(gfx::box({reach, 0.16, 0.4}), stand_trim, at({post_x - reach / 2, y, 0}));
    }
}

/// A narrow load hangs from wires, since a bracket across an open lane would look as if it could hit.
void add_wires(MeshBuilder& mesh, vec3 post_top, const Hitbox& box, float x) {
    constexpr float wire = 0.025f;
    for (const float side : {-1.0f, 1.0f}) {
        const vec3 corner{x + side * box.width / 2, box.top, 0};
        mesh.add(gfx::tube({{post_top * vec3(side, 1, 1), wire}, {corner, wire}}, 3), stand_trim);
    }
}

/// The rack that a drawer slides out of, on the side of the track that it is nearer.
Mesh drawer_rack(const StandLoad& load, float x, float lanes_edge) {
    constexpr float width = 0.95f;
    constexpr float pitch = 0.42f;
    const float side = x > 0 ? 1.0f : -1.0f;
    const float middle = side * (lanes_edge + width / 2);
    const vec3 rack{width, load.box.top + 1.3f, load.box.depth + 0.3f};
    MeshBuilder mesh;
    mesh.add(gfx::box(rack, 0.06f), stand_iron, at({middle, rack.y / 2, 0}));
    for (int unit = 1; unit < std::lround(rack.y / pitch); ++unit) {
        const Transform face = at({middle, pitch * static_cast<float>(unit), rack.z / 2 + 0.015f});
        mesh.add(gfx::plate(gfx::rectangle({width - 0.2f, pitch - 0.12f})), stand_trim, face);
        mesh.add(gfx::plate(gfx::rectangle({0.3, 0.14})), glowing(load.color), face.moved({0.15, 0, 0.015}));
    }
    mesh.add(gfx::box({width + 0.08f, 0.2, rack.z + 0.08f}), glowing(load.color), at({middle, rack.y, 0}));
    const float end = x + side * load.box.width / 2;
    mesh.add(gfx::box({std::abs(middle - end), 0.4f * load.box.height(), 0.8f * load.box.depth}), stand_trim,
             at({(middle + end) / 2, load.box.middle(), 0}));
    return mesh.build();
}

}  // namespace

Mesh hazard_stand(const runner::Look& look, const std::vector<StandLoad>& loads, float x, float lanes_edge) {
    constexpr float hanging_from = 0.5f;
    constexpr float longest_bracket = 1.5f;
    const bool beams = look.model == "beams";
    const auto highest = std::ranges::max_element(loads, {}, [](const StandLoad& load) { return load.box.top; });
    if (highest == loads.end() || (!beams && highest->box.bottom < hanging_from) || look.model == "hovering_card") {
        return nullptr;
    }
    if (look.model == "sliding_rack") {
        return drawer_rack(*highest, x, lanes_edge);
    }
    const float post_x = lanes_edge + 0.5f;
    const bool spans = post_x - highest->box.width / 2 < longest_bracket;
    // A gate is tall and a hurdle is short, which tells the answer before any chevron can.
    const float spanning_height =
        highest->box.bottom < hanging_from ? highest->box.top + 0.3f : std::max(highest->box.top + 0.15f, 2.5f);
    const float height = spans ? spanning_height : highest->box.top + 2.5f;

    MeshBuilder mesh;
    add_posts(mesh, post_x, height, loads.size() > 1 ? paper : highest->color);
    for (const StandLoad& load : loads) {
        if (!spans) {
            add_wires(mesh, {post_x, height, 0}, load.box, x);
        } else if (beams) {
            add_emitters(mesh, post_x, load);
        } else {
            add_brackets(mesh, post_x, load.box);
        }
    }
    return mesh.build();
}

}  // namespace art
