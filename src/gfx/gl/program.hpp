// A linked pair of shaders, and the sources that the build embeds from shaders/. Private to gfx.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "gfx/gl/objects.hpp"
#include "gfx/space.hpp"

namespace gfx {

std::string_view common_glsl();
std::string_view mesh_vert();
std::string_view mesh_frag();
std::string_view flat_vert();
std::string_view shape_frag();
std::string_view glyph_frag();

class Program {
public:
    /// Puts common.glsl in front of each source. Throws std::runtime_error with the driver's log.
    Program(std::string_view vertex_source, std::string_view fragment_source);

    void use() const { glUseProgram(program_.name()); }

    /// These set a uniform of the program in use. `name` must be a literal.
    void set(const char* name, float value) { glUniform1f(location(name), value); }
    void set(const char* name, vec2 value) { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, vec3 value) { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, vec4 value) { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) { glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x); }
    void set(const char* name, const std::vector<glm::mat4>& values) {
        glUniformMatrix4fv(location(name), static_cast<GLsizei>(values.size()), GL_FALSE, &values[0][0].x);
    }

private:
    GLint location(const char* name);

    GlObject program_;
    std::map<std::string_view, GLint> locations_;
};

}  // namespace gfx
