// The marks on the floor that say where a boss's shots will land, when, and what to do about them.
#pragma once

#include "data/saves/settings.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/art/props.hpp"
#include "present/runner/world/answer.hpp"
#include "sim/runner/boss/barrage.hpp"

namespace present {

/// Along Z, the mark of the next thing to land in a lane. It reaches past Hoppy's feet.
inline constexpr float next_mark_near = 1.75f;
inline constexpr float next_mark_far = -6.6f;

struct LaneWarning {
    int lane = 0;
    Answer answer = Answer::jump;
    int place = 0;        ///< 0 for the next thing to land in this lane, 1 for the one after.
    float urgency = 0;    ///< 0 when announced, 1 on arrival.
    float emphasis = 1;   ///< Lower for the resting candidate of a flaky attack.
    bool certain = true;  ///< False until a flaky attack commits.

    bool operator==(const LaneWarning&) const = default;
};

/// In order of lane, then of arrival. It never gives away the lane of an attack that has not committed.
std::vector<LaneWarning> lane_warnings(const runner::Barrage::Announced& attacks);

void draw_telegraphs(gfx::DrawList& list, const std::vector<LaneWarning>& warnings, float lane_width,
                     const saves::Comfort& comfort);

}  // namespace present
