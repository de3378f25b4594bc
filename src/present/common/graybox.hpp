// Draws anything as its labelled hitbox: every kind under --graybox, and at other times a kind that has no view.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/props.hpp"

namespace present {

class Graybox {
public:
    void draw(gfx::DrawList& list, gfx::vec3 centre, gfx::vec3 size, gfx::Color color, std::string_view label) const;

private:
    gfx::Mesh cube_ = art::plain_cube();
};

}  // namespace present
