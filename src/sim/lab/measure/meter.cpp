#include "sim/lab/measure/meter.hpp"

#include <algorithm>

namespace lab {
namespace {

constexpr double millimetres = 1000;
/// The sine of a bend. It forgives only the rounding error in a straight leg.
constexpr float straight_knee = 1e-3f;

bool bends_backward(const SeenLeg& leg) {
    const vec3 bend = glm::cross(glm::normalize(leg.knee - leg.hip), glm::normalize(leg.ankle - leg.knee));
    return glm::dot(bend, leg.hinge) < -straight_knee;
}

/// By the arc tangent, because the arc cosine of a number near 1 is mostly rounding error.
double angle_between(glm::quat from, glm::quat to) {
    const glm::quat turn = glm::conjugate(from) * to;
    return 2 * std::atan2(glm::length(vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
}

double mean(double total, int count) {
    return count > 0 ? total / count : 0;
}

}  // namespace

void Meter::add(const Observation& seen) {
    std::vector<Contact> contacts;
    for (const SeenLeg& leg : seen.legs) {
        contacts.push_back(find_contact(leg, *world_));
        add_leg(leg, contacts.back());
        // A ray straight down says nothing of a foot on a wall, and a burrower is meant to be in the ground.
        totals_.deepest = std::max<double>(totals_.deepest, seen.in_move ? 0 : -contacts.back().clearance);
    }
    for (const SeenHold& hold : seen.holds) {
        add_hold(hold);
    }
    if (samples_ > 0) {
        add_step(seen, contacts);
    }
    if (samples_ % samples_per_tick_ == 0) {
        add_jerk(seen);
    }
    ++samples_;
    last_ = seen;
    contacts_ = std::move(contacts);
}

void Meter::add_leg(const SeenLeg& leg, const Contact& contact) {
    totals_.backward_knees += bends_backward(leg) ? 1 : 0;
    if (leg.stance) {
        ++totals_.planted;
        totals_.ground_error += std::abs(contact.clearance);
        totals_.shortfall += leg.shortfall;
    }
}

void Meter::add_hold(const SeenHold& hold) {
    constexpr float reach =
        0.2f;  // Metres to either side. A paw with no face in that range is counted as this far off.
    if (hold.stance) {
        const auto face = world_->cast_ray(hold.point + hold.normal * reach, hold.point - hold.normal * reach);
        ++totals_.planted;
        totals_.ground_error += face ? glm::distance(face->point, hold.point) : reach;
        totals_.shortfall += hold.shortfall;
    }
}

void Meter::add_step(const Observation& seen, std::span<const Contact> contacts) {
    const vec3 moved = seen.body.position - last_.body.position;
    totals_.distance += seen.holds.empty() ? std::hypot(moved.x, moved.z) : glm::length(moved);
    for (std::size_t limb = 0; limb < std::min(seen.holds.size(), last_.holds.size()); ++limb) {
        totals_.leg_samples += limb < seen.legs.size() ? 0 : 1;
        if (last_.holds[limb].stance && seen.holds[limb].stance) {
            ++totals_.stance_samples;
            ++totals_.hold_samples;
            totals_.slip += glm::distance(last_.holds[limb].point, seen.holds[limb].point);
        }
    }
    for (std::size_t leg = 0; leg < seen.legs.size(); ++leg) {
        ++totals_.leg_samples;
        if (last_.legs[leg].stance && seen.legs[leg].stance) {
            ++totals_.stance_samples;
            totals_.slip += slip_between(last_.legs[leg], contacts_[leg], seen.legs[leg], contacts[leg]);
        }
    }
    for (std::size_t joint = 0; joint < seen.joints.size(); ++joint) {
        const double turn = angle_between(last_.joints[joint].bend, seen.joints[joint].bend);
        totals_.peak_turn = std::max(totals_.peak_turn, turn);
        if (seen.in_move || last_.in_move) {
            const double travel = glm::distance(last_.joints[joint].position + moved, seen.joints[joint].position);
            totals_.move_turn = std::max(totals_.move_turn, turn);
            totals_.move_travel = std::max(totals_.move_travel, travel);
        }
    }
}

void Meter::add_jerk(const Observation& seen) {
    std::ranges::rotate(shapes_, shapes_.end() - 1);
    const glm::quat to_body = glm::angleAxis(-seen.body.yaw, vec3(0, 1, 0));
    shapes_[0].clear();
    for (const SeenJoint& joint : seen.joints) {
        shapes_[0].push_back(to_body * (joint.position - seen.body.position));
    }
    for (std::size_t joint = 0; joint < shapes_.back().size(); ++joint) {
        const vec3 third_difference =
            shapes_[0][joint] - 3.0f * shapes_[1][joint] + 3.0f * shapes_[2][joint] - shapes_[3][joint];
        totals_.squared_jerk += glm::dot(third_difference, third_difference);
        ++totals_.jerk_samples;
    }
}

Figures Meter::figures() const {
    const double tick_cubed = std::pow(core::tick_seconds, 3);
    return {.hold_samples = totals_.hold_samples,
            .stance_samples = totals_.stance_samples,
            .stance_share = mean(totals_.stance_samples, totals_.leg_samples),
            .distance_m = totals_.distance,
            .slip_mm_per_m = millimetres * totals_.slip / std::max(totals_.distance, 1.0),
            .ground_error_mm = millimetres * mean(totals_.ground_error, totals_.planted),
            .reach_shortfall_mm = millimetres * mean(totals_.shortfall, totals_.planted),
            .deepest_mm = millimetres * totals_.deepest,
            .peak_joint_speed = totals_.peak_turn * core::ticks_per_second * samples_per_tick_,
            .move_joint_speed = totals_.move_turn * core::ticks_per_second * samples_per_tick_,
            .move_joint_travel = totals_.move_travel * core::ticks_per_second * samples_per_tick_,
            .pose_jerk = std::sqrt(mean(totals_.squared_jerk, totals_.jerk_samples)) / tick_cubed,
            .backward_knees = totals_.backward_knees};
}

}  // namespace lab
