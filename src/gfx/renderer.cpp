#include "gfx/renderer.hpp"

#include <algorithm>
#include <optional>

#include "gfx/gl/flat_pass.hpp"
#include "gfx/gl/mesh_pass.hpp"
#include "gfx/gl/render_target.hpp"

namespace gfx {
namespace {

int gl_limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

GLuint framebuffer_of(std::optional<RenderTarget>& target, glm::ivec2 size, int samples) {
    if (!target || target->size() != size) {
        target.emplace(size, samples);
    }
    return target->framebuffer();
}

void copy_picture(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 to_size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.x, from_size.y, 0, 0, to_size.x, to_size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

glm::ivec2 world_resolution(const Quality& quality, glm::ivec2 size) {
    const float scale = std::min({quality.scale, share(quality.most_rows, size.y),
                                  share(gl_limit(GL_MAX_RENDERBUFFER_SIZE), std::max(size.x, size.y))});
    return glm::max(glm::ivec2(glm::round(vec2(size) * scale)), 1);
}

}  // namespace

struct Renderer::Passes {
    MeshPass meshes;
    FlatPass flats;
    std::optional<RenderTarget> multisampled;
    std::optional<RenderTarget> world;

    void draw_world(const DrawList& list, glm::ivec2 size, FrameCost& cost) {
        const Color fog = list.atmosphere.fog;
        glViewport(0, 0, size.x, size.y);
        glDepthMask(GL_TRUE);
        glClearColor(fog.r, fog.g, fog.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);

        const glm::mat4 view_projection = list.camera.view_projection(share(size.x, size.y));
        meshes.draw(list, view_projection, cost);
        flats.draw_world(list, view_projection, cost);
    }
};

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool renders_in_software() {
    const std::string name = renderer_name();
    const std::array known{"llvmpipe", "softpipe", "SwiftShader", "Software"};
    return std::ranges::any_of(known, [&](const char* part) { return name.find(part) != std::string::npos; });
}

Renderer::Renderer(Quality quality) : quality_(quality), passes_(std::make_unique<Passes>()) {
    quality_.samples = std::min(quality.samples, gl_limit(GL_MAX_SAMPLES));
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
}

Renderer::~Renderer() = default;

FrameCost Renderer::draw(const DrawList& list, glm::ivec2 size) {
    return draw_to(0, list, size);
}

Image Renderer::capture(const DrawList& list, glm::ivec2 size) {
    const RenderTarget target(size, 0);
    draw_to(target.framebuffer(), list, size);
    return target.read();
}

FrameCost Renderer::draw_to(unsigned framebuffer, const DrawList& list, glm::ivec2 size) {
    const glm::ivec2 world_size = world_resolution(quality_, size);
    const bool multisample = quality_.samples > 0;
    // Copying a frame costs a software driver milliseconds, so the world goes straight to the output when it can.
    const bool direct = world_size == size && !multisample;
    const GLuint resolved = direct ? framebuffer : framebuffer_of(passes_->world, world_size, 0);
    const GLuint drawn = multisample ? framebuffer_of(passes_->multisampled, world_size, quality_.samples) : resolved;

    FrameCost cost;
    passes_->flats.update_glyphs(*list.glyphs);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    passes_->draw_world(list, world_size, cost);
    if (multisample) {
        copy_picture(drawn, world_size, resolved, world_size);
    }
    if (!direct) {
        copy_picture(resolved, world_size, framebuffer, size);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_DEPTH_TEST);
    passes_->flats.draw_overlay(list.overlay, size, cost);
    return cost;
}

}  // namespace gfx
