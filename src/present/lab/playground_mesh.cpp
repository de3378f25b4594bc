#include "present/lab/playground_mesh.hpp"

#include <cmath>

#include "present/art/palette.hpp"
#include "sim/lab/moves/playground.hpp"

namespace present {
namespace {

gfx::Paint chequered(gfx::Color color, int square) {
    return {gfx::dimmed(color, square % 2 == 0 ? 1 : 0.88f)};
}

/// The very triangles that are collided with, and water over those that are under it.
void add_playground_square(gfx::MeshBuilder& mesh, const region::Land& land, glm::ivec2 low) {
    const auto corner = [&](int x, int z) {
        return land.on_ground(gfx::vec2(low + glm::ivec2(x, z)) * region::terrain_cell);
    };
    std::vector corners{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)};
    const gfx::Paint ground = chequered(gfx::rgb(0x56629f), low.x + low.y);
    mesh.add(gfx::face({corners[0], corners[1], corners[2]}), ground);
    mesh.add(gfx::face({corners[0], corners[2], corners[3]}), ground);
    const float surface = land.water_level(land.record().ponds.front());
    bool wet = false;
    for (gfx::vec3& point : corners) {
        wet = wet || point.y < surface;
        point.y = surface;
    }
    if (wet) {
        mesh.add(gfx::face(corners), chequered(gfx::rgb(0x2590b8), low.x + low.y));
    }
}

/// In blocks of a metre.
void add_playground_block(gfx::MeshBuilder& mesh, const region::Solid& solid, float ground) {
    const glm::ivec3 size(2 * solid.half.x, solid.height, 2 * solid.half.y);
    const gfx::vec3 low{solid.at.x - solid.half.x, ground, solid.at.y - solid.half.y};
    for (int block = 0; block < size.x * size.y * size.z; ++block) {
        const glm::ivec3 cell{block % size.x, block / size.x % size.y, block / (size.x * size.y)};
        const bool shows = cell.x % (size.x - 1) == 0 || cell.z % (size.z - 1) == 0 || cell.y == size.y - 1;
        if (shows) {
            mesh.add(gfx::box(gfx::vec3(1)), chequered(gfx::rgb(0xa8685a), cell.x + cell.y + cell.z),
                     gfx::at(low + gfx::vec3(cell) + 0.5f));
        }
    }
}

}  // namespace

gfx::Mesh playground_mesh(const region::Land& land) {
    namespace playground = lab::playground;
    const int squares = static_cast<int>(land.record().size / 2 / region::terrain_cell);
    gfx::MeshBuilder mesh;
    for (int z = -squares; z < squares; ++z) {
        for (int x = -squares; x < squares; ++x) {
            add_playground_square(mesh, land, {x, z});
        }
    }
    for (const region::Solid& solid : {playground::tower, playground::wall}) {
        add_playground_block(mesh, solid, land.height_at(solid.at));
    }
    for (const gfx::vec2 hole : playground::holes) {
        mesh.add(gfx::cylinder(0.55f, 0.04f, 14), {art::ink}, gfx::at(land.on_ground(hole)));
        mesh.add(gfx::torus(0.6f, 0.16f), {art::amber}, gfx::at(land.on_ground(hole)));
    }
    for (int ring = 0; ring < 3; ++ring) {
        const gfx::vec3 rise{0, playground::updraft_height * gfx::share(ring, 2), 0};
        mesh.add(gfx::torus(playground::updraft_radius, 0.06f, 32), gfx::glowing(art::cyan),
                 gfx::at(land.on_ground(playground::updraft) + rise));
    }
    return mesh.build();
}

}  // namespace present
