// A linked pair of shaders. Private to gfx.
#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/gfx/gl/objects.hpp"
#include "engine/gfx/space.hpp"

namespace gfx {

/// Carries the driver's log.
struct ShaderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One shader's text from its parts. The driver's log numbers the parts from 0, and lines within each.
std::string joined(std::initializer_list<std::string_view> parts);

class Program {
public:
    /// Puts the version line in front of each source. Throws ShaderError.
    Program(std::string_view vertex_source, std::string_view fragment_source);

    void use() const { glUseProgram(program_.name()); }

    /// These set a uniform of the program in use, if it has one so named. `name` must be a literal.
    void set(const char* name, int value) { glUniform1i(location(name), value); }
    void set(const char* name, float value) { glUniform1f(location(name), value); }
    void set(const char* name, vec2 value) { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, vec3 value) { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, vec4 value) { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) { glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x); }
    void set(const char* name, std::span<const vec4> values);
    void set(const char* name, std::span<const glm::mat4> values);

private:
    GLint location(const char* name);

    GlObject program_;
    std::map<const char*, GLint> locations_;  ///< By the literal's address, which is quicker to compare than its text.
};

}  // namespace gfx
