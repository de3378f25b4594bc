// Drops tools on the track during a fight, each in a lane that will be free of shots when it arrives. Where
// tools are aimed, one is in the lane that the weak point will be in, and another beside it is not.
// `now` is in ticks of the fight.
#pragma once

#include "engine/core/hasher.hpp"
#include "engine/core/random.hpp"
#include "sim/runner/boss/schedule.hpp"
#include "sim/runner/track/pace.hpp"
#include "sim/runner/track/track.hpp"

namespace runner {

class ToolSupply {
public:
    explicit ToolSupply(core::Random random) : random_(random) {}

    void deal(const Rulebook& rules, const Tempo& tempo, const BossPhaseDef& phase, const Pace& pace, Ticks now,
              Schedule& schedule, Track& track);

    void hash_into(core::Hasher& hasher) const { hasher.add(random_.state(), next_due_, next_tool_, last_lane_); }

private:
    int draw_tool(const Rulebook& rules, const BossPhaseDef& phase);

    core::Random random_;
    Ticks next_due_ = 0;
    int next_tool_ = -1;  // Drawn once, however long it waits for a lane.
    LaneMask last_lane_ = 0;
};

}  // namespace runner
