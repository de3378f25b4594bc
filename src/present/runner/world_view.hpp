// All the 3D views of a run. It reads the playhead, listens to the bus, and changes neither.
#pragma once

#include "present/runner/boss/boss_view.hpp"
#include "present/runner/boss/strike_view.hpp"
#include "present/runner/camera/camera_rig.hpp"
#include "present/runner/course/course_dressing.hpp"
#include "present/runner/course/course_itinerary.hpp"
#include "present/runner/set_pieces/set_piece_view.hpp"
#include "present/runner/ship/ship_view.hpp"
#include "present/runner/world/chase_view.hpp"
#include "present/runner/world/corridor_view.hpp"
#include "present/runner/world/effects_view.hpp"
#include "present/runner/world/hazard_view.hpp"
#include "present/runner/world/itinerary.hpp"
#include "present/runner/world/pickup_view.hpp"

namespace present {

class WorldView {
public:
    /// With `graybox`, every kind is drawn as its labelled hitbox.
    WorldView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf);

    void update(float seconds);
    /// `aspect` is the picture's width over its height. `widening` multiplies how much the camera takes in.
    void draw(gfx::DrawList& list, float aspect, float widening = 1) const;

private:
    const Playhead* playhead_;
    float time_ = 0;
    CameraRig camera_;
    CorridorView corridor_;
    std::optional<Itinerary> itinerary_;  // A track has the next two in its place.
    std::optional<CourseItinerary> course_itinerary_;
    std::optional<CourseDressing> course_;
    SetPieceView set_pieces_;
    ShipView ship_;
    HazardView hazards_;
    PickupView pickups_;
    ChaseView chase_;
    BossView boss_;
    StrikeView strikes_;
    EffectsView effects_;
};

}  // namespace present
