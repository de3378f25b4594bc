#include "sim/referee/timing_envelope.hpp"

namespace referee {
namespace {

/// Turning back before a lane change has ended would get ahead of both bodies.
bool can_steer(const runner::Tuning& tuning, const runner::Player& body, int direction) {
    const int wanted = body.lane() + direction;
    return wanted >= 0 && wanted < runner::lane_count && body.lean(tuning) != -direction;
}

/// The most that a body between the two could rise: it may be at the apex while they are on either side of it.
double highest_feet(const runner::Tuning& tuning, const runner::Player& early, const runner::Player& late) {
    if (late.vy() > 0 && early.vy() <= 0) {
        return std::max(early.y(), late.y() + late.vy() * late.vy() / (2 * tuning.gravity));
    }
    return std::max(early.y(), late.y());
}

}  // namespace

runner::Input input_for(Press press) {
    return {
        .left = press == Press::left,
        .right = press == Press::right,
        .jump = press == Press::jump,
        .roll = press == Press::roll || press == Press::dive,
    };
}

void TimingEnvelope::step(const runner::Tuning& tuning, runner::Input to_early, runner::Input to_late) {
    early.step(tuning, to_early);
    late.step(tuning, to_late);
    ++tick;
}

bool TimingEnvelope::allows(const runner::Tuning& tuning, Press press) const {
    const bool grounded = !early.airborne() && !late.airborne();
    switch (press) {
        case Press::left: return can_steer(tuning, early, -1) && can_steer(tuning, late, -1);
        case Press::right: return can_steer(tuning, early, 1) && can_steer(tuning, late, 1);
        case Press::jump: return grounded;
        case Press::roll:
            return grounded && std::max(early.until_roll_ready(tuning), late.until_roll_ready(tuning)) <= 1;
        case Press::dive: break;
    }
    // Two unknown timings in one flight would not keep their order, so the take-off must be known.
    return early.airborne() && !early.diving() && early.y() == late.y() && early.vy() == late.vy();
}

bool TimingEnvelope::satisfies(const runner::Tuning& tuning, const Mark& mark) const {
    if (mark.prize) {
        return runner::touches(early.hurtbox(tuning), mark.box.min, tuning.pickup_radius) &&
               runner::touches(late.hurtbox(tuning), mark.box.min, tuning.pickup_radius);
    }
    if (early.super_safe() && late.super_safe()) {
        return true;
    }
    const double height = early.rolling() && late.rolling() ? tuning.rolling_height : tuning.standing_height;
    const runner::Capsule reach{
        .x = std::min(early.x(), late.x()),
        .bottom = std::min(early.y(), late.y()),
        .top = highest_feet(tuning, early, late) + height,
        .radius = tuning.capsule_radius,
    };
    // Stretching the box by the distance between the bodies is the same as sweeping the capsule from one to the other.
    runner::Box box = mark.box;
    box.min.x -= std::max(early.x(), late.x()) - reach.x;
    box.min.z = 0;
    box.max.z = 0;
    return !runner::touches(reach, box);
}

}  // namespace referee
