#include "present/runner/world/hazard_neighbours.hpp"

#include "engine/core/blend.hpp"

namespace present {
namespace {

bool is_walled_in_by(const runner::Hazard& other, const runner::Hazard& hazard) {
    return !hazard.shot && hazard.shape->hint != runner::DodgeHint::lane && other.foot.y == hazard.foot.y &&
           is_wall_beside(other, hazard);
}

/// In flight, the cells of one row may have different answers, and are told apart by where they are.
bool in_line_before(const runner::Hazard& other, const runner::Hazard& hazard) {
    constexpr double slack = 0.01;
    const bool same_row = other.foot.y != hazard.foot.y && std::abs(other.near_z() - hazard.near_z()) < slack;
    return other.foot.z + other.stretch / 2 > hazard.foot.z + hazard.stretch / 2 && (other.lanes & hazard.lanes) != 0 &&
           (hazard.shot || !same_row);
}

}  // namespace

Answer answer_for(const runner::Hazard& hazard, const runner::Run& run) {
    if (!hazard.shot) {
        const int lane = runner::has_lane(hazard.lanes, 0) ? 0 : runner::lane_count - 1;
        return answer_on_track(hazard, run, hazard.lanes == runner::lane_bits(1) ? 1 : lane);
    }
    runner::LaneMask blocked = 0;
    for (const runner::Hazard& other : run.track().hazards) {
        if (other.shot && other.age == hazard.age) {
            blocked |= other.shot->impact_lane_mask(run.tuning());
        }
    }
    const auto lane = static_cast<int>(std::lround(hazard.shot->to_x / run.tuning().lane_width)) + runner::middle_lane;
    return answer_to(*hazard.shape, blocked, std::clamp(lane, 0, runner::lane_count - 1));
}

float swelling_of(const runner::Hazard& hazard, Answer answer, gfx::vec3 foot, const Playhead& playhead) {
    constexpr float swelling_from = 30;
    constexpr float swollen_by = 38;
    constexpr float clear_by = 20;
    float swelling = core::ramp(-foot.z, swelling_from, swollen_by);
    for (const runner::Hazard& other : playhead.run.track().hazards) {
        const bool in_front = other.shown() && !other.face && in_line_before(other, hazard);
        const bool timed = !other.shape->cycle.empty() || !hazard.shape->cycle.empty();
        if (in_front && (timed || answer_for(other, playhead.run) != answer)) {
            swelling *= 1 - core::ramp(-playhead.place_of(other).z - static_cast<float>(other.stretch / 2), clear_by,
                                       swelling_from);
        }
    }
    return swelling;
}

runner::LaneMask lanes_filled_by_walls(const runner::Hazard& hazard, const runner::Track& track) {
    runner::LaneMask filled = 0;
    for (const runner::Hazard& other : track.hazards) {
        filled |= is_walled_in_by(other, hazard) ? other.lanes : 0;
    }
    return filled;
}

gfx::vec2 span_outside_walls(const runner::Hazard& hazard, const runner::Track& track) {
    constexpr double slack = 0.01;
    const runner::HazardDef& shape = *hazard.shape;
    double left = -shape.width / 2;
    double right = shape.width / 2;
    for (const runner::Hazard& other : track.hazards) {
        const runner::HazardDef& wall = *other.shape;
        if (!is_walled_in_by(other, hazard) || other.depth() < hazard.depth() || wall.top < shape.top ||
            wall.bottom > shape.bottom) {
            continue;
        }
        const double from = other.foot.x - hazard.foot.x - wall.width / 2;
        const double to = from + wall.width;
        if (from < left + slack) {
            left = std::clamp(to, left, right);
        } else if (to > right - slack) {
            right = std::clamp(from, left, right);
        }
    }
    return {left, right};
}

}  // namespace present
