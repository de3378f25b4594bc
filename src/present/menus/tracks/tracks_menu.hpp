// Where the router leads for now. The scene has yet to be built.
#pragma once

#include "present/common/scene.hpp"

namespace present {

class TracksMenu final : public Scene {
public:
    TracksMenu(const Services& /*services*/, const Route& /*route*/) {}

    void handle(const input::InputEvent& /*event*/) override {}
    void update(double /*seconds*/) override {}
    void draw_world(gfx::DrawList& /*list*/) const override {}
    void draw_interface(const ui::Canvas& /*canvas*/) const override {}
};

}  // namespace present
