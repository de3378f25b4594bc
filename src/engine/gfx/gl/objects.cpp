#include "engine/gfx/gl/objects.hpp"

#include <bit>

namespace gfx {
namespace {

GLuint generated(PFNGLGENBUFFERSPROC generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

}  // namespace

GlObject make_buffer() {
    return {generated(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
}

GlObject make_vertex_array() {
    return {generated(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

GlObject make_texture() {
    return {generated(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }};
}

GlObject make_renderbuffer() {
    return {generated(glGenRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); }};
}

GlObject make_framebuffer() {
    return {generated(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

void filter_smoothly() {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void describe_attribute(GLuint location, int floats, int stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, std::bit_cast<const void*>(offset));
}

}  // namespace gfx
