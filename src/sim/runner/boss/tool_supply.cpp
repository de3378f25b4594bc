#include "sim/runner/boss/tool_supply.hpp"

#include <utility>

namespace runner {

namespace {

Aim first_aim(FightRule rule) {
    if (rule == FightRule::collect) {
        return Aim::sure;
    }
    return rule == FightRule::race ? Aim::contested : Aim::weak;
}

}  // namespace

void ToolSupply::deal(const Rulebook& rules, const Tempo& tempo, const BossPhaseDef& phase, const Pace& pace, Ticks now,
                      Schedule& schedule, Track& track) {
    if (now < next_due_ || track.pickups.room() == 0) {
        return;
    }
    const Tuning& tuning = rules.tuning;
    Forecast forecast(tuning, pace);
    forecast.go_to_distance(-tuning.boss_tool_spawn_z);
    const Ticks arrival = now + forecast.ticks();
    if (next_tool_ < 0) {
        next_tool_ = draw_tool(rules, phase);
    }
    const ToolDef& tool = rules.catalog.tools[next_tool_];
    const LaneMask free = schedule.free_lanes(tuning, tool, arrival);
    if ((free & ~last_lane_) == 0) {
        return;
    }
    const auto drop = [&](LaneMask choices, Aim aim) {
        const int lane =
            random_.weighted(lane_count, [choices](int each) { return has_lane(choices, each) ? 1.0 : 0.0; });
        const Point centre{lane_x(tuning.lane_width, lane), tool.height, tuning.boss_tool_spawn_z};
        track.add(Pickup{.centre = centre, .lane = lane, .tool = next_tool_, .aim = aim});
        schedule.book_tool(tuning, tool, lane, arrival);
        return lane;
    };
    const int lane = drop(free & ~last_lane_, first_aim(phase.rule));
    const LaneMask beside = schedule.free_lanes(tuning, tool, arrival) & ~lane_bits(lane);
    if (first_aim(phase.rule) == Aim::weak && beside != 0 && track.pickups.room() > 0) {
        drop(beside, Aim::glancing);
    }
    next_tool_ = -1;
    last_lane_ = lane_bits(lane);
    // Counting the guarantee from now, not from the arrival, leaves this tool's whole flight for finding a free lane.
    next_due_ = now + std::min(tempo.tool_interval, tuning.boss_tool_guarantee_seconds.ticks);
}

int ToolSupply::draw_tool(const Rulebook& rules, const BossPhaseDef& phase) {
    const auto& tools = rules.catalog.tools;
    const bool only_accepted = random_.chance(rules.tuning.boss_shield_tool_bias);
    const int drawn = random_.weighted(static_cast<int>(tools.size()), [&](int tool) {
        return only_accepted && !phase.accepts(tool) ? 0.0 : tools[tool].weight;
    });
    return drawn >= 0 ? drawn : phase.accepted_tools.front();
}

}  // namespace runner
