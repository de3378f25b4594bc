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
std::vector<VisibleMesh> drawing_order(const Frame& frame, const Viewpoint& view) {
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
    return order;
}

}  // namespace

MeshPass::MeshPass(const Shaders& shaders, std::string_view vertex_source, std::string_view fragment_source)
    : programs_(compile_variants(shaders, vertex_source, fragment_source)) {}

void MeshPass::draw(Frame& frame, const Viewpoint& view) {
    begin(view);
    bool beyond_portal = false;
    for (const VisibleMesh& mesh : drawing_order(frame, view)) {
        const MeshDraw& draw = *mesh.draw;
        if (std::exchange(beyond_portal, draw.material.beyond_portal) != draw.material.beyond_portal) {
            switch_side(frame, view, beyond_portal);
        }
        if (!draw.material.solid()) {
            glEnable(GL_BLEND);
            glDepthMask(GL_FALSE);
        }
        if (!draw.seen_through) {
            draw_one(frame, draw);
        } else if (Mesh part = cropped(draw.mesh, draw.place, view.eye, *draw.seen_through); !part->indices.empty()) {
            draw_one(frame, {std::move(part), draw.place, draw.material});
        }
    }
    glDisable(GL_SCISSOR_TEST);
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
    for (const VisibleMesh& mesh : drawing_order(frame, view)) {
        const Material& material = mesh.draw->material;
        if (material.solid() && material.casts_shadow && !material.sky && !material.beyond_portal) {
            draw_one(frame, *mesh.draw);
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

void MeshPass::draw_one(Frame& frame, const MeshDraw& draw) {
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

    const auto count = static_cast<GLsizei>(draw.mesh->indices.size());
    glBindVertexArray(frame.store->find(draw.mesh).layout.name());
    if (draw.material.two_sided) {
        glDisable(GL_CULL_FACE);
    }
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
    glEnable(GL_CULL_FACE);
    frame.cost.count_call(count / 3);
}

}  // namespace gfx
