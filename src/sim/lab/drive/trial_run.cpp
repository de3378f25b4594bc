#include "sim/lab/drive/trial_run.hpp"

#include "engine/core/blend.hpp"
#include "sim/lab/moves/move_script.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace lab {

const physics::World& LabWorld::of(const Trial& trial) const {
    if (trial.venue == Venue::playground) {
        return land.world();
    }
    return trial.venue == Venue::runway || trial.corridor_speed > 0 ? runway : course;
}

Script script_for(const Subject& subject) {
    Script script = course_script(subject.paces);
    if (subject.runs_the_corridor) {
        const Script corridor = corridor_script();
        script.insert(script.end(), corridor.begin(), corridor.end());
    }
    if (subject.has_moves) {
        const Script moves = move_script();
        script.insert(script.end(), moves.begin(), moves.end());
    }
    return script;
}

physics::CharacterState between(const physics::CharacterState& from, const physics::CharacterState& to, float share) {
    if (share >= 1) {
        return to;
    }
    return {.position = from.position + (to.position - from.position) * share,
            .velocity = to.velocity,
            .yaw = core::mix(from.yaw, to.yaw, share),
            .crouch = core::mix(from.crouch, to.crouch, share),
            .grounded = from.grounded && to.grounded};
}

TrialRun::TrialRun(const Subject& subject, const Trial& trial, const LabWorld& lab_world)
    : paces_(subject.paces),
      land_(&lab_world.land),
      can_swim_(trial.can_swim),
      corridor_z_(trial.start.z),
      corridor_speed_(trial.corridor_speed) {
    if (trial.corridor_speed > 0) {
        body_ = {.position = {0, 0, trial.start.z}, .velocity = {0, 0, -trial.corridor_speed}, .grounded = true};
    } else if (trial.venue == Venue::playground) {
        const vec3 start = land_->on_ground(region::plan_of(trial.start)) + vec3(0, trial.start.y, 0);
        body_ = character_.emplace(land_->world(), region::fight::hero_physique, start).state();
        traversal_.emplace(*land_);
        paces_ = {.crouch = region::fight::block_speed,
                  .run = region::fight::run_speed,
                  .sprint = region::fight::sprint_speed};
    } else {
        body_ = character_.emplace(lab_world.of(trial), subject.settings, trial.start).state();
    }
    before_ = body_;
}

void TrialRun::step(const Controls& controls) {
    before_ = body_;
    if (traversal_) {
        step_in_playground(controls);
    } else if (character_) {
        character_->step(steer(controls, paces_));
        body_ = character_->state();
    } else {
        step_in_corridor(controls.pressed);
    }
}

void TrialRun::step_in_playground(const Controls& controls) {
    constexpr float hole_reach = 1.5f;
    const vec2 place = region::plan_of(body_.position);
    region::Events events;
    for (const int hole : {0, 1}) {
        const bool beside = body_.grounded && glm::distance(place, playground::holes[hole]) < hole_reach;
        if (controls.held.crouch && beside && !traversal_->busy()) {
            traversal_->burrow(land_->on_ground(playground::holes[hole]), land_->on_ground(playground::holes[1 - hole]),
                               events);
        }
    }
    const bool in_updraft = glm::distance(place, playground::updraft) < playground::updraft_radius;
    const float updraft = in_updraft ? core::saturate((playground::updraft_height - body_.position.y) / 2.5f) : 0;
    const physics::Intent intent = steer(controls, paces_);
    const region::Controls said{.move = steer(controls, {1, 1, 1, 1, 1}).velocity,
                                .sprint = controls.held.sprint,
                                .glide = controls.held.hop,
                                .jump = intent.jump};
    if (!traversal_->step(*character_, said, {.glide = true, .swim = can_swim_, .climb = true, .updraft = updraft},
                          events)) {
        character_->step(intent);
    }
    body_ = character_->state();
    move_ = move_state_of(*traversal_, *land_, body_.position);
}

void TrialRun::step_in_corridor(input::Actions pressed) {
    using enum input::Action;
    player_.step(tuning_, {.left = pressed.has(left), .right = pressed.has(right), .jump = pressed.has(jump)});
    corridor_z_ -= corridor_speed_ * core::tick_seconds;

    const vec3 position(player_.x(), player_.y(), corridor_z_);
    body_ = {.position = position,
             .velocity = (position - body_.position) * float{core::ticks_per_second},
             .grounded = !player_.airborne()};
}

}  // namespace lab
