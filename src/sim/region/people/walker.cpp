#include "sim/region/people/walker.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr auto walker_tick = static_cast<float>(core::tick_seconds);
/// Within this a clear straight way is taken, and no route is looked for.
constexpr float beeline_range = 12;
constexpr float beeline_room = elbow_room + 0.1f;
/// Seconds ahead that corners and other people are allowed for.
constexpr float foresight = 0.35f;
/// Seconds over which a turn eases in, and out.
constexpr float facing_ease = 0.12f;
/// m/s for each metre of overlap, at which it makes room for someone.
constexpr float yielding_rate = 6;
constexpr core::Ticks longest_stall = core::to_ticks(0.75);
constexpr core::Ticks squeeze_length = core::to_ticks(1.5);

}  // namespace

Walker::Walker(const Land& land, const Agility& agility, vec2 place, float yaw)
    : land_(&land),
      agility_(agility),
      body_{.position = land.on_ground(land.nearest_open(place)), .yaw = yaw, .grounded = true} {}

void Walker::walk_to(vec2 goal, float pace, std::span<const Neighbour> crowd) {
    squeezing_ = std::max(squeezing_ - 1, 0);
    bearing_ = way_between(place(), next_corner(goal));
    const float left = glm::distance(place(), goal);
    const float speed = std::min(pace, (corners_.size() > 1 ? std::max(left, 1.0f) : left) / arrival_ease);
    // It turns before it gathers speed, so that it never runs backward.
    const float readiness = core::mix(0.15f, 1.0f, core::saturate(glm::dot(heading(body_.yaw), bearing_) + 0.2f));
    const vec2 direct = bearing_ * speed * readiness;
    const vec2 wanted = along_walls(squeezing_ > 0 ? direct : round_crowd(direct, crowd));
    move(wanted);
    // The faster it goes, the more it faces its real motion and the less its wish.
    turn_toward(left > 0.1f ? bearing_ + plan_of(body_.velocity) * 0.6f : vec2(0));

    const bool held_up = left > 0.5f && glm::dot(plan_of(body_.velocity), bearing_) < 0.1f * speed;
    stalled_ = held_up ? stalled_ + 1 : std::max(stalled_ - 1, 0);
    if (stalled_ > longest_stall) {
        stalled_ = 0;
        squeezing_ = squeeze_length;
        corners_.clear();
    }
}

void Walker::stand(std::optional<vec2> facing, std::span<const Neighbour> crowd) {
    stalled_ = 0;
    move(along_walls(round_crowd(vec2(0), crowd)));
    turn_toward(facing.value_or(place()) - place());
}

bool Walker::sees(vec2 target) const {
    const Clearance& clearance = land_->clearance();
    const float room = std::min({beeline_room, clearance.at(place()), clearance.at(target)});
    return clearance.between(place(), target, room);
}

vec2 Walker::next_corner(vec2 goal) {
    const float left = glm::distance(place(), goal);
    if (squeezing_ == 0 && left < beeline_range && sees(goal)) {
        corners_.clear();
        return goal;
    }
    if (corners_.empty() || glm::distance(corners_.front(), goal) > std::max(1.0f, 0.2f * left)) {
        corners_ = land_->route(place(), goal);
        std::ranges::reverse(corners_);
    }
    const float near = 0.6f + foresight * glm::length(plan_of(body_.velocity));
    while (corners_.size() > 1) {
        const float distance = glm::distance(place(), corners_.back());
        if (distance > near || (distance > 0.12f && !sees(corners_[corners_.size() - 2]))) {
            break;
        }
        corners_.pop_back();
    }
    return corners_.size() == 1 && glm::distance(place(), corners_.back()) < near && sees(goal) ? goal
                                                                                                : corners_.back();
}

/// What would have gone into someone is turned to go round them, on whichever side it already leans to.
vec2 Walker::round_crowd(vec2 wanted, std::span<const Neighbour> crowd) const {
    const float warning = 0.5f + foresight * glm::length(wanted);
    for (const Neighbour& other : crowd) {
        const float gap = glm::distance(place(), other.at) - other.distance;
        if (gap > warning) {
            continue;
        }
        const vec2 toward = other.at == place() ? heading(body_.yaw) : glm::normalize(other.at - place());
        const vec2 right = right_hand(toward);
        const float closing = std::max(glm::dot(wanted, toward), 0.0f) * core::ramp(-gap, -warning, 0.0f);
        // Head on, both keep right.
        const float side = glm::dot(wanted, right) < -0.1f * closing ? -1.0f : 1.0f;
        wanted += (right * (0.7f * side) - toward) * closing + toward * (std::min(gap, 0.0f) * yielding_rate);
    }
    return wanted;
}

/// Eases off toward a wall, so that it arrives there with no jolt.
vec2 Walker::along_walls(vec2 wanted) const {
    const float spare = land_->clearance().at(place()) - elbow_room;
    if (spare > 1 || wanted == vec2(0)) {
        return wanted;
    }
    const vec2 outward = land_->clearance().outward(place());
    const float allowed = std::sqrt(agility_.acceleration * std::max(spare, 0.0f));
    return wanted + outward * std::max(-glm::dot(wanted, outward) - allowed, 0.0f);
}

void Walker::move(vec2 wanted) {
    const vec2 velocity = plan_of(body_.velocity);
    const float change = std::min(glm::distance(velocity, wanted), agility_.acceleration * walker_tick);
    const vec2 stride = (velocity + way_between(velocity, wanted) * change) * walker_tick;
    if (glm::length(stride) < 1e-4f) {
        body_.velocity = vec3(0);
        return;
    }
    const Clearance& clearance = land_->clearance();
    vec2 next = place() + stride;
    // Twice, for a corner.
    for (int push = 0; push < 2 && clearance.at(next) < elbow_room; ++push) {
        next += clearance.outward(next) * (elbow_room - clearance.at(next) + 1e-3f);
    }
    const vec3 before = body_.position;
    if (land_->open_at(next)) {
        body_.position = land_->on_ground(next);
    }
    body_.velocity = (body_.position - before) / walker_tick;
}

void Walker::turn_toward(vec2 way) {
    const float rate = way == vec2(0) ? 0 : turn_between(body_.yaw, yaw_of(way)) / facing_ease;
    const float spin_up = agility_.turn_rate * walker_tick / facing_ease;
    spin_ = core::approach(spin_, std::clamp(rate, -agility_.turn_rate, agility_.turn_rate), spin_up);
    body_.yaw += spin_ * walker_tick;
}

}  // namespace region
