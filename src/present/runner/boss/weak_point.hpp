// Shows where to aim: the target over the weak lane, the scale that leads down that lane to it, and the ring on the
// tool that will hit it. All are white and green, as no telegraph is. Metres and seconds.
#pragma once

#include "present/art/bosses/duel_props.hpp"
#include "present/runner/boss/duel_moment.hpp"

namespace present {

/// The middle of the target, at `x` across the track. With no boss ahead it rises, to hide no tool.
gfx::vec3 weak_point_place(const runner::Tuning& tuning, float x, const StationMix& station);

class WeakPoint {
public:
    /// `pop` is 1 as it has just moved or been hit, and dies away. `size` is 0..1 as it comes and goes.
    void draw(gfx::DrawList& list, const DuelMoment& moment, float size, float pop) const;

private:
    gfx::Mesh bullseye_ = art::bullseye();
    gfx::Mesh reticle_ = art::reticle();
};

}  // namespace present
