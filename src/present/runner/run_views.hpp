// All the views of one playhead, whoever is moving it: a player, a replay or the tutorial. Seconds.
#pragma once

#include "present/common/scene.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "present/runner/hud/hud.hpp"
#include "present/runner/post_view.hpp"
#include "present/runner/world_view.hpp"

namespace present {

class RunViews {
public:
    RunViews(const Services& services, const Playhead& playhead)
        : grid_(&services.grid),
          bus_(&services.bus),
          shown_{&playhead},
          world_(playhead, services.bus, services.graybox, worn_scarf(services.story)),
          post_(playhead, services.bus),
          hud_(playhead, services.bus) {}

    void update(float seconds) {
        bus_->publish(shown_);
        world_.update(seconds);
        post_.update(seconds);
        hud_.update(seconds);
    }

    /// After a seek: what the views ease toward is reached at once, and what they had in the air is gone.
    void settle() {
        constexpr float settling_seconds = 3;
        update(settling_seconds);
    }

    void draw_world(gfx::DrawList& list) const { draw_world_above(list, grid_->bounds().bottom()); }

    /// With a wider lens, if Hoppy's feet would be behind a panel whose top is at `panel_top` in the grid.
    void draw_world_above(gfx::DrawList& list, float panel_top) const {
        // From the middle of the picture to its bottom edge is 1. Upright, they are far higher.
        constexpr float lowest_feet = 0.84f;
        const ui::Rect picture = grid_->bounds();
        const float room = std::max(2 * panel_top / picture.height - 1, 0.45f);
        world_.draw(list, picture.width / picture.height, grid_->upright() ? 1 : std::max(lowest_feet / room, 1.0f));
        post_.draw(list, *grid_);
    }

    const Hud& hud() const { return hud_; }
    Hud& hud() { return hud_; }

private:
    const ui::Grid* grid_;
    core::EventBus* bus_;
    PlayheadShown shown_;
    WorldView world_;
    PostView post_;
    Hud hud_;
};

}  // namespace present
