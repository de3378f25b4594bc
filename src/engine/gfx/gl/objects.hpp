// RAII handles for OpenGL objects. Private to gfx.
#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <utility>

namespace gfx {

class GlObject {
public:
    using Release = void (*)(GLuint);

    GlObject(GLuint name, Release release) : name_(name), release_(release) {}
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)), release_(other.release_) {}
    GlObject& operator=(GlObject&&) = delete;
    /// OpenGL ignores the name 0, which is what a move leaves behind.
    ~GlObject() { release_(name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_;
    Release release_;
};

GlObject make_buffer();
GlObject make_vertex_array();
GlObject make_texture();
GlObject make_renderbuffer();
GlObject make_framebuffer();

/// Has the bound texture blend between texels, with no mipmaps and no repeating.
void filter_smoothly();

/// Describes `floats` floats at `offset` bytes into each vertex of the bound buffer.
void describe_attribute(GLuint location, int floats, int stride, std::size_t offset);

}  // namespace gfx
