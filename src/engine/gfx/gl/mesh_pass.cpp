#include "engine/gfx/gl/mesh_pass.hpp"

#include <algorithm>
#include <utility>

namespace gfx {
namespace {

enum Variant : std::uint8_t { plain_variant, skinned_variant, textured_variant, ground_variant };

Variant variant_of(const MeshDraw& draw) {
    if (!draw.bones.empty()) {
        return skinned_variant;
    }
    if (!draw.mesh->texture) {
        return plain_variant;
    }
    return draw.mesh->texture->earth ? ground_variant : textured_variant;
}

std::array<Program, 4> compile_variants(const Shaders& shaders, std::string_view vertex, std::string_view fragment) {
    const auto with = [&](std::string_view define) {
        return Program(joined({define, shaders.common_glsl, shaders.light_glsl, shaders.film_glsl,
                               shaders.placement_glsl, vertex}),
                       joined({define, shaders.common_glsl, shaders.light_glsl, shaders.film_glsl, shaders.ground_glsl,
                               fragment}));
    };
    return {with(""), with("#define SKINNED"), with("#define TEXTURED"), with("#define GROUND")};
}

struct VisibleMesh {
    const MeshDraw* draw;
    float distance;
};

bool may_show(const Frame& frame, const MeshDraw& draw, const Viewpoint& view) {
    if (!draw.bones.empty()) {
        return true;
    }
    const Bounds& box = frame.store->find(draw.mesh).bounds;
    const vec3 origin = draw.place.origin();
    const vec3 shift = view.bend.applied(origin) - origin;
    return view.sees(box, draw.place) || (shift != vec3(0) && view.sees(box, {at(shift).matrix * draw.place.matrix}));
}

/// The same view, with only a portal's rectangle in the picture. Nothing if that is empty.
std::optional<Viewpoint> through(const std::optional<Portal>& portal, Viewpoint view) {
    const vec4 gap = portal ? vec4(view.rectangle_around(portal->opening)) : vec4(0);
    if (gap.z * gap.w <= 0) {
        return std::nullopt;
    }
    const vec2 size(gap.z, gap.w);
    const vec2 middle = (2.0f * vec2(gap) + size) / vec2(view.size) - 1.0f;
    view.view_projection =
        Transform{}.scaled({vec2(view.size) / size, 1}).moved({-middle, 0}).matrix * view.view_projection;
    return view;
}

/// What `view` can see. Solid meshes come first, from near to far so that hidden pixels fail the depth test unshaded;
/// then the ground, whose pixels are the dearest, and the sky; then the rest from far to near, to blend in order.
std::vector<const MeshDraw*> drawing_order(const Frame& frame, const Viewpoint& view) {
    std::vector<VisibleMesh> order;
    const std::optional<Viewpoint> beyond = through(frame.list->portal, view);
    for (const MeshDraw& draw : frame.list->meshes) {
        if (draw.material.beyond_portal ? beyond && may_show(frame, draw, *beyond) : may_show(frame, draw, view)) {
            order.push_back({&draw, glm::distance(draw.place.origin(), view.eye)});
        }
    }
    std::ranges::stable_sort(order, {}, [](const VisibleMesh& mesh) {
        const Material& material = mesh.draw->material;
        // The sky beyond a portal must be drawn before this side's, which would otherwise fill the gap.
        const bool later_side = material.beyond_portal == (material.solid() && !material.sky);
        return std::tuple(!material.solid(), material.solid() == material.sky, later_side,
                          variant_of(*mesh.draw) == ground_variant, material.solid() ? mesh.distance : -mesh.distance);
    });
    std::vector<const MeshDraw*> draws(order.size());
    std::ranges::transform(order, draws.begin(), &VisibleMesh::draw);
    return draws;
}

bool is_ground(const MeshDraw* draw) {
    return variant_of(*draw) == ground_variant;
}

/// Whether the picture has open ground, and none of the Corridor's means of showing less.
bool is_outdoors(const DrawList& list, std::span<const MeshDraw* const> order) {
    return list.bend.by == vec2(0) && !list.portal && list.camera.nearest <= OcclusionCuller::nearest_occluder &&
           std::ranges::any_of(order, is_ground) &&
           std::ranges::none_of(order, [](const MeshDraw* draw) { return draw->seen_through.has_value(); });
}

/// Holds a skinned mesh as it is posed, before it is put in its place.
Bounds posed_bounds(const MeshDraw& draw, const StoredMesh& stored) {
    std::optional<Bounds> whole;
    for (std::size_t bone = 0; bone < std::min(draw.bones.size(), stored.bone_bounds.size()); ++bone) {
        if (const std::optional<Bounds>& box = stored.bone_bounds[bone]) {
            const glm::mat4& moved = draw.bones[bone];
            const vec3 half = (box->high - box->low) / 2.0f;
            const vec3 middle = moved * vec4(box->low + half, 1);
            const vec3 reach = glm::abs(moved[0]) * half.x + glm::abs(moved[1]) * half.y + glm::abs(moved[2]) * half.z;
            const Bounds so_far = whole.value_or(Bounds{middle, middle});
            whole = {glm::min(so_far.low, middle - reach), glm::max(so_far.high, middle + reach)};
        }
    }
    return whole.value_or(stored.bounds);
}

OcclusionCuller::Subject subject_of(const MeshDraw& draw, const StoredMesh& stored) {
    if (!draw.bones.empty()) {
        return {nullptr, posed_bounds(draw, stored), draw.place};
    }
    // What sinks leaves its box only to go into the ground. A few triangles cost less to draw than to sort out.
    constexpr std::size_t fewest_corners = 36;
    const bool whole = draw.material.sunk_by || draw.mesh->indices.size() < fewest_corners;
    return {whole ? nullptr : &draw, stored.bounds, draw.place};
}

}  // namespace

MeshPass::MeshPass(const Shaders& shaders, std::string_view vertex_source, std::string_view fragment_source)
    : programs_(compile_variants(shaders, vertex_source, fragment_source)) {}

void MeshPass::draw(Frame& frame, const Viewpoint& view) {
    begin(view);
    std::vector<const MeshDraw*> order = drawing_order(frame, view);
    if (software_ && is_outdoors(*frame.list, order)) {
        draw_outdoors(frame, view, std::move(order));
        return;
    }
    bool beyond_portal = false;
    for (const MeshDraw* next : order) {
        const MeshDraw& draw = *next;
        if (std::exchange(beyond_portal, draw.material.beyond_portal) != draw.material.beyond_portal) {
            switch_side(frame, view, beyond_portal);
        }
        if (!draw.seen_through) {
            draw_one(frame, draw);
        } else if (Mesh part = cropped(draw.mesh, draw.place, view.eye, *draw.seen_through); !part->indices.empty()) {
            draw_one(frame, {std::move(part), draw.place, draw.material});
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

/// A software driver sets triangles up on the calling thread, and its others fill no pixel until it is flushed. So the
/// nearest ground and what stands on it, which are many pixels in few triangles, are sent off first. While they are
/// filled, this thread culls the rest and sets it up.
void MeshPass::draw_outdoors(Frame& frame, const Viewpoint& view, std::vector<const MeshDraw*> order) {
    constexpr float near = 12;
    const MeshDraw* underfoot = *std::ranges::find_if(order, is_ground);
    const auto rest = std::ranges::stable_partition(order, [&](const MeshDraw* draw) {
        const Material& material = draw->material;
        const bool prop =
            variant_of(*draw) != skinned_variant && !is_ground(draw) && !material.sunk_by && !material.sky;
        return material.solid() &&
               (draw == underfoot || (prop && glm::distance(draw->place.origin(), view.eye) < near));
    });
    const std::size_t first_count = order.size() - rest.size();
    for (const MeshDraw* draw : std::span(order).first(first_count)) {
        draw_one(frame, *draw);
    }
    glFlush();

    std::vector<OcclusionCuller::Subject> subjects(order.size());
    std::ranges::transform(order, subjects.begin(),
                           [&](const MeshDraw* draw) { return subject_of(*draw, frame.store->find(draw->mesh)); });
    culler_.cull(subjects, view.view_projection, view.size, view.air.wind_phase);
    for (std::size_t index = first_count; index < order.size(); ++index) {
        const MeshDraw& draw = *order[index];
        if (subjects[index].draw == nullptr) {
            if (culler_.shows(index)) {
                draw_one(frame, draw);
            }
        } else if (const auto corners = culler_.visible_corners(index, *draw.mesh); !corners.empty()) {
            draw_one(frame, draw, corners);
        }
    }
}

void MeshPass::switch_side(const Frame& frame, Viewpoint view, bool beyond_portal) {
    glDisable(GL_SCISSOR_TEST);
    if (const std::optional<Portal>& portal = frame.list->portal; portal && beyond_portal) {
        const glm::ivec4 gap = view.rectangle_around(portal->opening);
        glEnable(GL_SCISSOR_TEST);
        glScissor(gap.x, gap.y, gap.z, gap.w);
        view.air = portal->air;
    }
    for (Program& program : programs_) {
        view.apply_to(program);
    }
}

void MeshPass::draw_shadow_casters(Frame& frame, const Viewpoint& view) {
    begin(view);
    for (const MeshDraw* draw : drawing_order(frame, view)) {
        const Material& material = draw->material;
        if (material.solid() && material.casts_shadow && !material.sky && !material.beyond_portal) {
            draw_one(frame, *draw);
        }
    }
}

void MeshPass::begin(const Viewpoint& view) {
    for (Program& program : programs_) {
        view.apply_to(program);
    }
    glDepthMask(GL_TRUE);
    // Depth and stencil are packed together, so clearing both saves reading them.
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void MeshPass::draw_one(Frame& frame, const MeshDraw& draw, std::optional<std::span<const std::uint32_t>> corners) {
    if (!draw.material.solid()) {
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
    }
    const Variant variant = variant_of(draw);
    Program& program = programs_[variant];
    program.use();
    if (variant == skinned_variant) {
        program.set("bones", draw.bones);
    }
    if (variant == textured_variant) {
        // The sky comes no nearer or farther, so its pictures are painted at about the size that they are seen.
        frame.store->bind(draw.mesh->texture, !draw.material.sky);
        program.set("scroll", glm::fract(draw.material.scroll));
    }
    if (variant == ground_variant) {
        // Ground is seen at such a slant that smaller copies would lose its paths.
        frame.store->bind(draw.mesh->texture, false);
        program.set("earth", vec3(*draw.mesh->texture->earth));
    }
    program.set("sinking", draw.material.sunk_by ? 1 / *draw.material.sunk_by : 0.0f);
    program.set("model", draw.place.matrix);
    program.set("tint", draw.material.tint);
    program.set("flash", draw.material.flash);
    program.set("clarity", draw.material.clarity);
    program.set("fog_share", draw.material.sky ? 0.0f : draw.material.haze);
    program.set("shine", draw.material.shine ? 1.0f : 0.0f);

    const auto count = static_cast<GLsizei>(corners ? corners->size() : draw.mesh->indices.size());
    const StoredMesh& stored = frame.store->find(draw.mesh);
    glBindVertexArray(stored.layout.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, (corners ? chosen_corners_ : stored.indices).name());
    if (corners) {
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners->size_bytes()), corners->data(),
                     GL_STREAM_DRAW);
    }
    if (draw.material.two_sided) {
        glDisable(GL_CULL_FACE);
    }
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
    glEnable(GL_CULL_FACE);
    frame.cost.count_call(count / 3);
}

}  // namespace gfx
