#include "sim/referee/timing_envelope.hpp"

namespace referee {
namespace {

/// Turning back before a lane change has ended would get ahead of both bodies.
bool can_steer(const runner::Tuning& tuning, const runner::Player& body, int direction) {
    const int wanted = body.lane() + direction;
    const runner::Steering steering = body.handling().steering;
    if ((steering == runner::Steering::spring_back && body.lane() != runner::middle_lane) ||
        (steering == runner::Steering::hop && body.airborne())) {
        return false;
    }
    const bool on_the_track = wanted >= 0 && wanted < runner::lane_count;
    return on_the_track ? body.lean(tuning) != -direction : body.wraps() && body.lean(tuning) == 0;
}

bool can_change_level(const runner::Tuning& tuning, const runner::Player& body, int direction) {
    const int wanted = body.level() + direction;
    return body.flying() && wanted >= 0 && wanted < runner::level_count && body.climb(tuning) != -direction;
}

bool is_in_lane(const runner::Tuning& tuning, const runner::Player& body, const Mark& mark) {
    const int lane = runner::nearest_lane(tuning.lane_width, mark.box.min.x);
    return (body.lane() == lane) == mark.prize &&
           (runner::nearest_lane(tuning.lane_width, body.x()) == lane) == mark.prize;
}

/// The most that a body between the two could rise: it may be at the apex while they are on either side of it.
double highest_feet(const runner::Tuning& tuning, const runner::Player& early, const runner::Player& late) {
    if (late.vy() > 0 && early.vy() <= 0) {
        return std::max(early.y(), late.y() + late.vy() * late.vy() / (2 * tuning.gravity * late.handling().gravity));
    }
    return std::max(early.y(), late.y());
}

}  // namespace

runner::Input input_for(Press press) {
    return {
        .left = press == Press::left,
        .right = press == Press::right,
        .jump = press == Press::jump || press == Press::air_jump,
        .roll = press == Press::roll || press == Press::dive,
    };
}

void TimingEnvelope::step(const runner::Tuning& tuning, runner::Input to_early, runner::Input to_late) {
    ++tick;
    const runner::Footing& footing = terrain != nullptr ? terrain->at(tick) : runner::level_floor;
    early.step(tuning, to_early, footing);
    late.step(tuning, to_late, footing);
}

// Resting bodies need no stepping, which is where most of the time would go.
void TimingEnvelope::coast(const runner::Tuning& tuning, Ticks until) {
    while (tick < until) {
        // What was underfoot on tick 0 is not known to be what the terrain says.
        if ((terrain == nullptr || tick > 0) && at_rest(tuning)) {
            tick = terrain != nullptr ? std::min(until, terrain->steady_until(tick)) : until;
        }
        if (tick < until) {
            step(tuning);
        }
    }
}

bool TimingEnvelope::allows(const runner::Tuning& tuning, Press press) const {
    const bool grounded = !early.airborne() && !late.airborne();
    if (late.flying() && (press == Press::jump || press == Press::roll)) {
        const int direction = press == Press::jump ? 1 : -1;
        return can_change_level(tuning, early, direction) && can_change_level(tuning, late, direction);
    }
    switch (press) {
        case Press::left: return can_steer(tuning, early, -1) && can_steer(tuning, late, -1);
        case Press::right: return can_steer(tuning, early, 1) && can_steer(tuning, late, 1);
        case Press::jump: return grounded;
        case Press::roll:
            return grounded && std::max(early.until_roll_ready(tuning), late.until_roll_ready(tuning)) <= 1;
        case Press::dive:
        case Press::air_jump: break;
    }
    // Two unknown timings in one flight would not keep their order, so the take-off must be known.
    const bool known_flight = early.airborne() && !early.flying() && early.y() == late.y() && early.vy() == late.vy();
    return known_flight && (press == Press::dive ? !early.diving() : early.can_air_jump());
}

bool TimingEnvelope::keeps_together(const runner::Tuning& tuning, Press press, Ticks delay) const {
    if (terrain == nullptr) {
        return true;
    }
    // A deck may begin or end while the press is landing, so it is tried on each tick.
    const runner::Input input = input_for(press);
    runner::Player first = early;
    const runner::Actions expected = first.step(tuning, input, terrain->at(tick + 1));
    const auto same = [&](runner::Actions actions, runner::Action action) {
        return actions.has(action) == expected.has(action);
    };
    // An early press may be followed by a late one, so both bodies wait.
    for (runner::Player waiting : {early, late}) {
        for (Ticks wait = 0; wait <= delay; ++wait) {
            const runner::Footing& footing = terrain->at(tick + 1 + wait);
            runner::Player pressed = waiting;
            const runner::Actions actions = pressed.step(tuning, input, footing);
            if (actions.has(runner::Action::lane_blocked) || !same(actions, runner::Action::jump) ||
                !same(actions, runner::Action::air_jump) ||
                (press == Press::roll && !same(actions, runner::Action::roll))) {
                return false;
            }
            waiting.step(tuning, {}, footing);
        }
    }
    return !expected.has(runner::Action::lane_blocked);
}

bool TimingEnvelope::satisfies(const runner::Tuning& tuning, const Mark& mark) const {
    if (mark.want == Want::press) {
        return last_cue >= mark.when.first;
    }
    if (mark.want == Want::lane) {
        return is_in_lane(tuning, early, mark) && is_in_lane(tuning, late, mark);
    }
    const bool rolls_through = mark.want == Want::rolling && early.rolling() && late.rolling();
    if (mark.prize) {
        const double radius = mark.want == Want::commit ? tuning.commit_radius : tuning.pickup_radius;
        return (rolls_through || mark.want != Want::rolling) &&
               runner::touches(early.hurtbox(tuning), mark.box.min, radius) &&
               runner::touches(late.hurtbox(tuning), mark.box.min, radius);
    }
    if (rolls_through || (early.super_safe() && late.super_safe())) {
        return true;
    }
    const double height = std::max(early.height(tuning), late.height(tuning));
    const runner::Capsule reach{
        .x = std::min(early.x(), late.x()),
        .bottom = std::min(early.y(), late.y()),
        .top = highest_feet(tuning, early, late) + height,
        .radius = tuning.capsule_radius,
    };
    runner::Box box = mark.box;
    box.min.z = 0;
    box.max.z = 0;
    const double apart = std::max(early.x(), late.x()) - reach.x;
    if (late.handling().steering == runner::Steering::wrap) {
        // That steering takes no time, so Hoppy is never between the two.
        return !runner::touches(reach, box) &&
               !runner::touches({reach.x + apart, reach.bottom, reach.top, reach.radius}, box);
    }
    // Stretching the box by the distance between the bodies is the same as sweeping the capsule from one to the other.
    box.min.x -= apart;
    return !runner::touches(reach, box);
}

}  // namespace referee
