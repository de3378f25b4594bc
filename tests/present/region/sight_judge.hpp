// Judges whether someone can be seen in a frame, from its draw list alone: rays from the eye meet the very triangles
// that are drawn, with a figure's in its rest pose. It knows nothing of how the camera chose its place. Metres.
#pragma once

#include <functional>
#include <unordered_map>

#include "engine/gfx/draw_list.hpp"
#include "engine/physics/world.hpp"

namespace present {

class SightJudge {
public:
    enum class Verdict : std::uint8_t { seen, off_screen, behind_something };

    using Own = std::function<bool(std::size_t index, gfx::vec3 origin)>;

    /// Off screen if the head or the feet are, and behind something if most of five points on the body are.
    /// `own` are the meshes that the body itself is drawn with.
    Verdict judge(const gfx::DrawList& list, float aspect, gfx::vec3 feet, float height, const Own& own = {}) {
        const glm::mat4 to_clip = list.camera.view_projection(aspect);
        const gfx::vec3 up{0, height, 0};
        for (const gfx::vec3 end : {feet, feet + up}) {
            const gfx::vec4 clip = to_clip * gfx::vec4(end, 1);
            if (std::abs(clip.x) >= clip.w || std::abs(clip.y) >= clip.w) {
                return Verdict::off_screen;
            }
        }
        const gfx::vec3 middle = feet + 0.55f * up;
        const gfx::vec3 aside = list.camera.right() * (0.15f * height);
        const std::vector<Screen> screens = screens_before(list, feet, own);
        const std::array points{middle, middle + aside, middle - aside, middle + 0.3f * up, middle - 0.3f * up};
        const auto hidden = [&](gfx::vec3 point) {
            return std::ranges::any_of(screens, [&](const Screen& screen) {
                return screen.faces->cast_ray(screen.to_own * list.camera.position, screen.to_own * point).has_value();
            });
        };
        return std::ranges::count_if(points, hidden) >= 3 ? Verdict::behind_something : Verdict::seen;
    }

private:
    struct Shape {
        gfx::Mesh mesh;    ///< Kept, so that no other takes its address.
        float extent = 0;  ///< From its origin.
        gfx::vec3 centre{0};
        float radius = 0;
        std::unique_ptr<physics::World> faces;  ///< Made when first needed.
    };
    struct Screen {
        const physics::World* faces;
        gfx::Transform to_own;
    };

    /// In plain arithmetic, since it sees every mesh of every frame and tests are not optimised.
    static bool is_far(const gfx::Transform& place, const Shape& shape, const gfx::vec3& point, float reach) {
        const gfx::vec4* columns = &place.matrix[0];
        const auto square = [](float x, float y, float z) { return x * x + y * y + z * z; };
        const float range = reach + shape.extent * std::sqrt(square(columns[0].x, columns[0].y, columns[0].z));
        return square(columns[3].x - point.x, columns[3].y - point.y, columns[3].z - point.z) > range * range;
    }

    /// What is more than half opaque, and near enough to the line of sight.
    std::vector<Screen> screens_before(const gfx::DrawList& list, gfx::vec3 feet, const Own& own) {
        const gfx::vec3 between = (list.camera.position + feet) / 2.0f;
        const float reach = glm::distance(between, feet) + 2;
        std::vector<Screen> screens;
        for (const gfx::MeshDraw& draw : list.meshes) {
            const gfx::Material& material = draw.material;
            if (material.tint.w <= 0.5f || material.shine || material.sky || material.sunk_by) {
                continue;
            }
            Shape& shape = shape_of(draw.mesh);
            if (draw.bones.empty() && is_far(draw.place, shape, between, reach)) {
                continue;
            }
            const gfx::Transform place{draw.bones.empty() ? draw.place.matrix : draw.place.matrix * draw.bones[0]};
            const float radius = shape.radius * glm::length(place.matrix[0]);
            if (radius > 0 && glm::distance(place * shape.centre, between) < radius + reach &&
                !(own && own(&draw - list.meshes.data(), place.origin()))) {
                screens.push_back({&faces_of(draw.mesh, shape), {glm::inverse(place.matrix)}});
            }
        }
        return screens;
    }

    Shape& shape_of(const gfx::Mesh& mesh) {
        const auto [entry, fresh] = shapes_.try_emplace(mesh.get());
        if (fresh && !mesh->indices.empty()) {
            gfx::Bounds box{mesh->vertices[0].position, mesh->vertices[0].position};
            for (const gfx::Vertex& vertex : mesh->vertices) {
                box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
            }
            entry->second.centre = (box.low + box.high) / 2.0f;
            entry->second.radius = glm::distance(box.low, box.high) / 2;
            entry->second.extent = glm::length(entry->second.centre) + entry->second.radius;
            entry->second.mesh = mesh;
        }
        return entry->second;
    }

    static const physics::World& faces_of(const gfx::Mesh& mesh, Shape& shape) {
        if (!shape.faces) {
            std::vector<physics::Triangle> triangles(mesh->indices.size() / 3);
            for (std::size_t index = 0; index < mesh->indices.size(); ++index) {
                triangles[index / 3][index % 3] = mesh->vertices[mesh->indices[index]].position;
            }
            physics::Geometry geometry;
            geometry.add_mesh(triangles);
            shape.faces = std::make_unique<physics::World>(geometry);
        }
        return *shape.faces;
    }

    std::unordered_map<const gfx::MeshData*, Shape> shapes_;
};

}  // namespace present
