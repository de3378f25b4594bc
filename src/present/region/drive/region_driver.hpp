// Plays a region in real time: steps it at 60 Hz from the player's controls or a pilot's, and holds ticks back for a
// moment when a blow lands. Hears MonsterHurt, MonsterDefeated and HeroStruck; sends TickReached. Seconds
// and radians.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/common/step_clock.hpp"
#include "present/region/drive/control_latch.hpp"
#include "present/region/region_frame.hpp"

namespace present {

/// Is asked once a tick, in the player's place.
using RegionPilot = std::function<region::Controls(const region::Region&)>;

class RegionDriver {
public:
    /// All three must outlive this.
    RegionDriver(const region::RegionDef& record, region::Story& story, core::EventBus& bus);

    /// Returns how much time has passed in the region, which is none during a hit-stop.
    float advance(double seconds, float view_yaw);
    /// An empty one gives the controls back.
    void hand_to(RegionPilot pilot) { pilot_ = std::move(pilot); }

    void allow_flashes(bool allowed) { moment_.flashes = allowed; }

    ControlLatch& latch() { return latch_; }
    region::Region& region() { return region_; }
    const RegionFrame& moment() const { return moment_; }

private:
    core::EventBus* bus_;
    core::Ticks ticks_ = 0;
    region::Land land_;
    region::Region region_;
    RegionFrame moment_{.region = &region_, .blend = 0};
    StepClock clock_;
    ControlLatch latch_;
    RegionPilot pilot_;
    core::Listeners listeners_;
};

}  // namespace present
