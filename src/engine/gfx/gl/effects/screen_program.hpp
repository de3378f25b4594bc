// A fragment shader that is run over the whole viewport. Private to gfx.
#pragma once

#include "engine/gfx/gl/program.hpp"
#include "engine/gfx/renderer.hpp"

namespace gfx {

class ScreenProgram : public Program {
public:
    ScreenProgram(const Shaders& shaders, std::string_view fragment_source)
        : Program(shaders.screen_vert, fragment_source) {}

    /// The program must be in use.
    void draw(GLuint texture, FrameCost& cost) const {
        glDisable(GL_DEPTH_TEST);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindVertexArray(no_vertices_.name());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        cost.count_call(1);
    }

private:
    GlObject no_vertices_ = make_vertex_array();
};

}  // namespace gfx
