#include "present/art/parts/built_model.hpp"

#include <glm/matrix.hpp>
#include <map>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/art/parts/part_mesh.hpp"

namespace art {
namespace {

Transform across_x() {
    return Transform{}.scaled({-1, 1, 1});
}

Transform within(const Transform& outer, const Transform& inner) {
    return {outer.matrix * inner.matrix};
}

bool mirrors(const Transform& place) {
    return glm::determinant(glm::mat3(place.matrix)) < 0;
}

Transform set_in_motion(const Transform& frame, const parts::Motion& motion, double time) {
    using enum parts::MotionKind;
    const double cycles = time / motion.seconds + motion.phase;
    const auto share = static_cast<float>(cycles - std::floor(cycles));
    const float wave = std::sin(gfx::turn * share);
    switch (motion.kind) {
        case spin: return turned(frame, motion.by * share);
        case swing: return turned(frame, motion.by * wave);
        case bob: return frame.moved(motion.by * wave);
        case slide: return frame.moved(motion.by * share);
        case pulse: return frame.scaled(glm::max(1.0f + motion.by * wave, 0.001f));
        case stamp: break;
    }
    // It falls fast, dwells, and is drawn slowly back.
    const float fallen = core::ramp(share, 0.0f, 0.12f);
    return frame.moved(motion.by * (fallen * fallen - core::smoothstep(core::ramp(share, 0.3f, 0.85f))));
}

float travel_of(const parts::Motion& motion) {
    using enum parts::MotionKind;
    return motion.kind == bob || motion.kind == slide || motion.kind == stamp ? glm::length(motion.by) : 0;
}

/// Where a part's copy goes, and what it inherits.
struct PartSite {
    std::size_t body = 0;  ///< The index of the rigid body that it belongs to.
    Transform place;       ///< In that body.
    Transform at_rest;     ///< In the whole model.
    Color tint{1};
    float phase = 0;

    PartSite through(const Transform& inner) const {
        return {body, within(place, inner), within(at_rest, inner), tint, phase};
    }
};

class ModelAssembler {
public:
    ModelAssembler(const parts::Kit& kit, std::span<const gfx::Texture> pictures) : kit_(&kit), pictures_(pictures) {}

    void add_model(std::size_t model, const PartSite& site) {
        for (const parts::Part& part : kit_->models.at(model).parts) {
            add_copies(part, part.repeats.size(), site);
            if (part.mirror) {
                add_copies(part, part.repeats.size(), site.through(across_x()));
            }
        }
    }

    BuiltModel finish() {
        for (const auto& [key, builder] : builders_) {
            const auto& [body, picture, finish, opacity] = key;
            const bool light = finish == parts::Finish::light;
            built_.pieces.push_back({.mesh = builder.build(),
                                     .material = {.tint = {1, 1, 1, opacity}, .shine = light, .two_sided = light},
                                     .scroll = picture ? kit_->pictures[*picture].scroll : vec2(0),
                                     .pivots = bodies_[body]});
        }
        return std::move(built_);
    }

private:
    using PieceKey = std::tuple<std::size_t, std::optional<std::size_t>, parts::Finish, float>;

    /// The last repeat is the outermost.
    void add_copies(const parts::Part& part, std::size_t repeats_left, const PartSite& site) {
        if (repeats_left == 0) {
            add_copy(part, site);
            return;
        }
        const parts::Repeat& repeat = part.repeats[repeats_left - 1];
        for (int copy = 0; copy < repeat.count; ++copy) {
            const auto steps = static_cast<float>(copy);
            PartSite stepped = site.through(turned({}, repeat.turn * steps).moved(repeat.step * steps));
            stepped.phase += repeat.phase * steps;
            add_copies(part, repeats_left - 1, stepped);
        }
    }

    void add_copy(const parts::Part& part, PartSite site) {
        const int seed = ++copies_;
        const auto dice = [seed](int first) {
            return vec3(wobble(seed, first), wobble(seed, first + 1), wobble(seed, first + 2));
        };
        site = site.through(turned(at(part.at + part.vary.at * dice(0)), part.turn + part.vary.turn * dice(3)));
        if (part.motion) {
            std::vector<Pivot> pivots = bodies_[site.body];
            pivots.push_back({site.place, *part.motion, mirrors(site.place)});
            pivots.back().motion.phase += site.phase;
            site.body = bodies_.size();
            site.place = pivots.back().mirrored ? across_x() : Transform{};
            bodies_.push_back(std::move(pivots));
            built_.travel = std::max(built_.travel, travel_of(*part.motion));
        }
        site = site.through(Transform{}.scaled(part.scale * (1.0f + part.vary.scale * wobble(seed, 6))));
        site.tint = gfx::dimmed(site.tint, 1 + part.vary.brightness * wobble(seed, 7));

        if (part.model) {
            site.tint *= part.colors.front();
            add_model(*part.model, site);
        } else if (part.shape == parts::Shape::lamp) {
            built_.lamps.push_back({site.at_rest.origin(), part.width, part.colors.front() * site.tint});
        } else if (part.shape == parts::Shape::window) {
            const auto corner = [&](std::size_t index) { return site.at_rest * part.points[index]; };
            built_.windows.push_back({corner(0), corner(1), corner(2), corner(3)});
        } else {
            add_triangles(part, site);
        }
    }

    void add_triangles(const parts::Part& part, const PartSite& site) {
        Mesh& mesh = meshes_[&part];
        if (!mesh) {
            mesh = std::make_shared<const gfx::MeshData>(part_mesh(part));
        }
        if (mesh->indices.empty()) {
            return;
        }
        MeshBuilder& builder =
            builders_[{site.body, part.picture, part.finish, part.finish == parts::Finish::glass ? part.opacity : 1}];
        const bool reads_backwards = mirrors(site.at_rest) && part.shape != parts::Shape::band;
        builder.add(mesh, site.place).touch_up([&](gfx::Vertex& vertex) {
            vertex.color *= site.tint;
            vertex.uv.x = reads_backwards ? part.crop.x + part.crop.z - vertex.uv.x : vertex.uv.x;
        });
        if (part.picture) {
            builder.wear(pictures_[*part.picture]);
        }
        for (const gfx::Vertex& vertex : mesh->vertices) {
            const vec3 point = site.at_rest * vertex.position;
            built_.bounds = {glm::min(built_.bounds.low, point), glm::max(built_.bounds.high, point)};
        }
    }

    const parts::Kit* kit_;
    std::span<const gfx::Texture> pictures_;
    std::map<const parts::Part*, Mesh> meshes_;
    std::map<PieceKey, MeshBuilder> builders_;
    std::vector<std::vector<Pivot>> bodies_{1};
    int copies_ = 0;
    BuiltModel built_;
};

}  // namespace

Transform turned(const Transform& frame, vec3 angles) {
    return angles == vec3(0) ? frame : frame.yawed(angles.y).pitched(angles.x).rolled(angles.z);
}

Transform ModelPiece::place_at(const Transform& model, double time) const {
    Transform place = model;
    for (const Pivot& pivot : pivots) {
        place = set_in_motion(within(place, pivot.place), pivot.motion, time);
        place = pivot.mirrored ? within(place, across_x()) : place;
    }
    return place;
}

BuiltModel build_model(const parts::Kit& kit, std::span<const gfx::Texture> pictures, std::size_t model,
                       bool mirrored) {
    ModelAssembler assembler(kit, pictures);
    assembler.add_model(model, PartSite{}.through(mirrored ? across_x() : Transform{}));
    return assembler.finish();
}

}  // namespace art
