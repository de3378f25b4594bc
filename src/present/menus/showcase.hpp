// The codex's 3D preview: one hazard, pickup, boss or place in the corridor, drawn by the views that a run uses and
// framed in a part of the picture. Metres and seconds.
#pragma once

#include "present/common/scene.hpp"
#include "present/runner/boss/boss_view.hpp"
#include "present/runner/world/corridor_view.hpp"
#include "present/runner/world/hazard_view.hpp"
#include "present/runner/world/pickup_view.hpp"

namespace present {

using Exhibit =
    std::variant<std::monostate, runner::Hazard, runner::Pickup, const runner::BossDef*, const runner::PlaceDef*>;

class Showcase {
public:
    /// Its exhibits must be those of `rules`.
    Showcase(const Services& services, const runner::Rulebook& rules);

    /// It chooses where the thing stands.
    void show(const Exhibit& exhibit);
    /// For all but a place, and a boss, which is shown in its arena. Set it before the exhibit.
    void set_stage(int index) { stage_ = index; }
    void update(float seconds);
    void draw(gfx::DrawList& list, ui::Rect window) const;

private:
    void frame(gfx::DrawList& list, ui::Rect window, gfx::vec3 subject, float breadth) const;

    const ui::Grid* grid_;
    core::EventBus silent_bus_;
    Playhead playhead_;
    CorridorView corridor_;
    HazardView hazards_;
    PickupView pickups_;
    Graybox boxes_;
    Exhibit exhibit_;
    std::unique_ptr<BossFigure> boss_;
    int stage_ = 1;
    float time_ = 0;
};

}  // namespace present
