// Everything of a run that is seen in three dimensions. It reads the playhead, listens to the bus, and changes neither.
#pragma once

#include "scenes/runner/boss/boss_view.hpp"
#include "scenes/runner/boss/strike_view.hpp"
#include "scenes/runner/camera/camera_rig.hpp"
#include "scenes/runner/world/chase_view.hpp"
#include "scenes/runner/world/corridor_view.hpp"
#include "scenes/runner/world/effects_view.hpp"
#include "scenes/runner/world/hazard_view.hpp"
#include "scenes/runner/world/pickup_view.hpp"

namespace scenes {

class WorldView {
public:
    /// With `graybox`, every kind is drawn as its labelled hitbox.
    WorldView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    const Playhead* playhead_;
    float time_ = 0;
    CameraRig camera_;
    CorridorView corridor_;
    HazardView hazards_;
    PickupView pickups_;
    ChaseView chase_;
    BossView boss_;
    StrikeView strikes_;
    EffectsView effects_;
};

}  // namespace scenes
