#include "sim/region/moves/traversal.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"

namespace region {
namespace {

template <class Vector>
Vector moved_toward(Vector from, Vector to, float most) {
    const float distance = glm::distance(from, to);
    return distance <= most ? to : glm::mix(from, to, most / distance);
}

void swing_round(physics::Character& body, float yaw, float rate) {
    const float most = rate * moves::tick;
    body.turn_by(std::clamp(turn_between(body.state().yaw, yaw), -most, most));
}

float share_of_ticks(core::Ticks ticks, core::Ticks length) {
    return core::saturate(static_cast<float>(ticks) / static_cast<float>(length));
}

/// From one place to another, over a hump of this height.
vec3 hop_between(vec3 from, vec3 to, float share, float hump) {
    return glm::mix(from, to, share) + vec3(0, 4 * hump * share * (1 - share), 0);
}

}  // namespace

bool Traversal::step(physics::Character& body, const Controls& controls, const Ability& ability, Events& events) {
    constexpr float seat_turn_rate = 12;
    here_ = body.state().position;
    ++ticks_;
    regrab_ = std::max(regrab_ - 1, 0);
    if (!busy() || motion_ == Motion::swimming) {
        choose_motion(body.state(), controls, ability, events);
    }
    switch (motion_) {
        case Motion::on_foot: return false;
        case Motion::gliding: glide(body, controls, ability.updraft); break;
        case Motion::swimming:
        case Motion::floundering: swim(body, ability.in_control ? controls : Controls{}, events); break;
        case Motion::climbing: climb_on(body, controls, ability.in_control, events); break;
        case Motion::mantling: mantle(body, events); break;
        case Motion::burrowing: tunnel(body, events); break;
        case Motion::riding:
            body.carry_to(hop_between(from_, to_, share_of_ticks(ticks_, moves::mount), 0.5f));
            swing_round(body, ride_yaw_, seat_turn_rate);
            break;
    }
    return true;
}

void Traversal::burrow(vec3 hole, vec3 exit, Events& events) {
    from_ = hole;
    to_ = exit;
    change_to(Motion::burrowing, events);
}

void Traversal::ride(vec3 seat, float yaw, Events& events) {
    from_ = motion_ == Motion::riding ? from_ : here_;
    to_ = seat;
    ride_yaw_ = yaw;
    change_to(Motion::riding, events);
}

void Traversal::dismount(physics::Character& body, vec2 velocity, Events& events) {
    body.launch(velocity);
    body.leap(moves::dismount);
    change_to(Motion::on_foot, events);
}

void Traversal::change_to(Motion motion, Events& events) {
    if (motion != motion_) {
        events.emplace_back(MotionChanged{std::exchange(motion_, motion), motion, here_});
        ticks_ = 0;
    }
    if (motion != Motion::climbing && motion != Motion::mantling) {
        climb_.reset();
    }
}

float Traversal::depth_of(vec3 feet) const {
    return land_->water_depth_at(plan_of(feet)) > 0 ? land_->afloat(plan_of(feet)).y - feet.y : -1;
}

void Traversal::choose_motion(const physics::CharacterState& body, const Controls& controls, const Ability& ability,
                              Events& events) {
    if (ability.climb && ability.in_control && grabs(body, controls.move)) {
        change_to(Motion::climbing, events);
    } else if (motion_ == Motion::swimming) {
        return;
    } else if (depth_of(here_) > moves::draught && body.velocity.y <= 0) {
        // A run's momentum would carry one who cannot swim across a narrow strait.
        velocity_ = ability.swim ? body.velocity : body.velocity * vec3(0.2f, 1, 0.2f);
        to_ = land_->on_ground(land_->nearest_open(plan_of(here_)));
        change_to(ability.swim ? Motion::swimming : Motion::floundering, events);
    } else if (motion_ == Motion::gliding) {
        const bool flying = controls.glide && ability.in_control && !body.grounded;
        change_to(flying ? Motion::gliding : Motion::on_foot, events);
    } else if (opens_ears(body, controls, ability)) {
        velocity_ = body.velocity;
        change_to(Motion::gliding, events);
    }
}

bool Traversal::opens_ears(const physics::CharacterState& body, const Controls& controls,
                           const Ability& ability) const {
    if (!ability.glide || !ability.in_control || !controls.glide || body.grounded) {
        return false;
    }
    if (ability.updraft > 0) {
        return true;
    }
    const vec3 below = here_ - vec3(0, controls.jump ? moves::pressed_glide_drop : moves::glide_drop, 0);
    return (body.velocity.y <= 0 || controls.jump) && depth_of(below) < 0 && !land_->world().cast_ray(here_, below);
}

/// On the ground it takes a moment's leaning, so that brushing past a face does not.
bool Traversal::grabs(const physics::CharacterState& body, vec2 stick) {
    const bool reaching = regrab_ == 0 && glm::length(stick) > 0.3f;
    const std::optional<Climb> hold = reaching ? Climb::grab(*land_, here_, glm::normalize(stick)) : std::nullopt;
    leaning_ = hold ? leaning_ + 1 : 0;
    if (hold && (!body.grounded || leaning_ >= moves::lean_to_grab)) {
        climb_ = hold;
    }
    return climb_.has_value();
}

/// It flies where it faces, and the stick swings that round, so that a turn is a curve.
void Traversal::glide(physics::Character& body, const Controls& controls, float updraft) {
    const float push = std::min(glm::length(controls.move), 1.0f);
    if (push > 0) {
        swing_round(body, yaw_of(controls.move), moves::glide_turn_rate);
    }
    const bool diving = controls.sprint && push > 0 && updraft == 0;
    const float cruise = core::mix(moves::drift_speed, diving ? moves::dive_speed : moves::glide_speed, push);
    // Rising air holds a glider back, or it would be crossed before it had lifted anyone.
    const float wanted = cruise * (1 - 0.75f * updraft);
    const float eagerness = moves::glide_acceleration * (1 + 3 * updraft);
    const float speed = core::approach(glm::length(plan_of(velocity_)), wanted, eagerness * moves::tick);
    const vec2 level =
        way_between(vec2(0), glm::mix(plan_of(velocity_), heading(body.state().yaw) * speed, 0.2f)) * speed;
    const float sink = diving ? moves::dive_sink : moves::glide_sink;
    const float rise =
        core::approach(velocity_.y, core::mix(-sink, moves::updraft_rise, updraft), moves::glide_catch * moves::tick);
    velocity_ = {level.x, rise, level.y};
    body.step({.velocity = level, .strafe = true, .rise = rise});
}

void Traversal::swim(physics::Character& body, const Controls& controls, Events& events) {
    constexpr float flailing_turn_rate = 5;  // rad/s. At a runner's rate the turn for the shore would be a snap.
    const bool able = motion_ == Motion::swimming;
    const vec2 stick = controls.move / std::max(glm::length(controls.move), 1.0f);
    const vec2 wanted = able ? stick * (controls.sprint ? moves::fast_swim_speed : moves::swim_speed)
                             : way_between(plan_of(here_), plan_of(to_)) * moves::flounder_speed;
    const vec2 level = moved_toward(plan_of(velocity_), wanted, moves::swim_acceleration * moves::tick);
    const float too_deep = depth_of(here_) - moves::draught;
    const float rise = velocity_.y + (moves::buoyancy * too_deep - moves::water_drag * velocity_.y) * moves::tick;
    velocity_ = {level.x, rise, level.y};

    if (able && controls.jump && too_deep < moves::draught / 2) {
        body.leap(moves::water_leap);
        body.step({.velocity = level});
        change_to(Motion::on_foot, events);
        events.emplace_back(HeroJumped{});
        return;
    }
    if (!able && ticks_ > moves::longest_flounder) {
        body.carry_to(to_);
        change_to(Motion::on_foot, events);
        return;
    }
    if (!able && wanted != vec2(0)) {
        swing_round(body, yaw_of(wanted), flailing_turn_rate);
    }
    body.step({.velocity = level, .strafe = !able, .rise = rise});
    // A swimmer finds the bottom at once. One who cannot swim is brought well in, or the next step would be too deep.
    const vec3 feet = body.state().position;
    const bool shallow = able ? depth_of(feet) < moves::draught - 0.05f : depth_of(feet) < wading_depth;
    if (land_->water_depth_at(plan_of(feet)) == 0 || (shallow && body.state().grounded)) {
        change_to(Motion::on_foot, events);
    }
}

void Traversal::climb_on(physics::Character& body, const Controls& controls, bool in_control, Events& events) {
    constexpr float settling_speed = 6;
    constexpr float turn_rate = 10;
    if (!in_control || controls.dodge || (controls.jump && ticks_ > 0)) {
        const bool kicks = in_control && controls.jump;
        if (kicks) {
            body.launch(-climb_->facing() * moves::kick_speed);
            body.leap(moves::kick_rise);
            events.emplace_back(HeroJumped{});
        }
        body.step({.strafe = true});
        regrab_ = moves::regrab;
        change_to(Motion::on_foot, events);
        return;
    }
    const vec2 stick = controls.move / std::max(glm::length(controls.move), 1.0f);
    const Climb::Outcome outcome = climb_->step(stick, controls.sprint ? moves::fast_climb_speed : moves::climb_speed);
    body.carry_to(moved_toward(here_, climb_->feet(), settling_speed * moves::tick));
    swing_round(body, yaw_of(climb_->facing()), turn_rate);
    if (outcome == Climb::Outcome::at_top) {
        from_ = body.state().position;
        to_ = climb_->top();
        change_to(Motion::mantling, events);
    } else if (outcome == Climb::Outcome::at_foot) {
        regrab_ = moves::regrab;
        change_to(Motion::on_foot, events);
    }
}

/// Up first and then in, so as to clear the edge.
void Traversal::mantle(physics::Character& body, Events& events) {
    const float share = share_of_ticks(ticks_, moves::mantle);
    vec3 feet = glm::mix(from_, to_, core::smoothstep(core::ramp(share, 0.3f, 1.0f)));
    feet.y = core::mix(from_.y, to_.y, core::smoothstep(core::ramp(share, 0.0f, 0.65f)));
    body.carry_to(feet);
    if (ticks_ >= moves::mantle) {
        change_to(Motion::on_foot, events);
    }
}

/// Under ground the feet are given on the surface, where the mound is.
void Traversal::tunnel(physics::Character& body, Events& events) {
    constexpr float turn_rate = 14;
    constexpr float surfacing = 5;  // Metres from either end, over which it leaves or joins the ground's height.
    const vec2 way = way_between(plan_of(from_), plan_of(to_));
    swing_round(body, yaw_of(way), turn_rate);
    if (ticks_ <= moves::dig_in) {
        body.carry_to(glm::mix(here_, from_, 1 / static_cast<float>(moves::dig_in - ticks_ + 1)));
        return;
    }
    const float gone = ground_distance(from_, here_);
    const float left = ground_distance(here_, to_);
    const float speed = std::min(moves::burrow_speed, 5 + 3 * std::min(gone, left));
    if (left <= speed * moves::tick) {
        body.carry_to(to_);
        body.launch(way * 3.0f);
        body.leap(moves::pop_out);
        change_to(Motion::on_foot, events);
        return;
    }
    vec3 mound = land_->on_ground(plan_of(here_) + way * (speed * moves::tick));
    mound.y += (from_.y - land_->height_at(plan_of(from_))) * (1 - core::saturate(gone / surfacing)) +
               (to_.y - land_->height_at(plan_of(to_))) * (1 - core::saturate(left / surfacing));
    body.carry_to(mound);
}

}  // namespace region
