#include "engine/anim/feet/foot_planter.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

// Lengths are in hip heights, and times in the profile's unit.
constexpr float home_radius = 0.08f;
constexpr float home_twist = 0.3f;
constexpr float leash_spread = 0.8f;  // Of the leg's reach, level from the hip.
constexpr float leash_drop = 0.25f;
constexpr float leash_twist = 1.1f;
constexpr float last_lift = 0.88f;  // A step that starts later in the cycle would be a twitch.
constexpr float probe_range = 1.0f;
constexpr float commit_at = 0.6f;  // From this share of a swing, a foothold is kept through small changes of course.
constexpr float commit_radius = 0.15f;
constexpr float aim_radius = 0.002f;
constexpr float aim_half_life = 0.12f;
constexpr float step_clearance = 0.13f;
constexpr float fastest_raise = 2;
constexpr float flight_half_life = 0.15f;

vec3 home_of(const Leg& leg, const Stride& stride) {
    return stride.turned * vec3(leg.home.x * stride.engine.gait().width, 0, leg.home.z);
}

float twist_of(const Foothold& foothold, const Stride& stride) {
    return std::abs(wrap(stride.facing - foothold.facing, turn));
}

/// How far `hip` must come down to reach `ankle`.
float drop_to_reach(const Leg& leg, vec3 hip, vec3 ankle) {
    const vec3 apart = level(hip - ankle);
    const float spread = std::min(glm::dot(apart, apart), leash_spread * leash_spread * leg.reach * leg.reach);
    return hip.y - ankle.y - std::sqrt(leg.reach * leg.reach - spread);
}

}  // namespace

void FootPlanter::place(const Leg& leg, const Stride& stride) {
    *this = {};
    const float range = probe_range * stride.profile.hip_height;
    foothold_ = find_foothold(leg, stride.base + home_of(leg, stride), stride.base, stride.facing, range, stride.probe);
    sole_rotation_ = foothold_.sole.rotation;
    ankle_ = foothold_.ankle(leg, 0);
    from_base_ = ankle_.position - stride.base;
    set_cycle(stride.engine.phase() - stride.engine.gait().footfalls[leg.slot]);
}

bool FootPlanter::walk(const Leg& leg, const Stride& stride, vec3 hip) {
    advance_cycle(leg, stride);
    bool touched_down = false;
    if (cycle_ >= 1) {
        // The touchdown is solved at its own moment between two updates, so the frame rate does not move a footprint.
        if (mode_ == Mode::swinging) {
            aim(leg, stride);
            mode_ = Mode::planted;
            touched_down = true;
        }
        set_cycle(cycle_);
        fresh_ = touched_down;
    }
    if (mode_ == Mode::planted) {
        stand(leg, stride, hip);
    }
    if (mode_ == Mode::swinging) {
        aim(leg, stride);
        swing(leg, stride);
    }
    from_base_ = ankle_.position - stride.base;
    return touched_down;
}

void FootPlanter::fly(const Leg& leg, const Stride& stride) {
    mode_ = Mode::airborne;
    const LocomotionProfile& profile = stride.profile;

    // Legs trail as they push off, tuck at the top and reach for the ground. Those that alternate are also split.
    const float rising = stride.velocity.y / (1.5f * profile.unit_speed);
    const float tuck = 1 / (1 + rising * rising * 2);
    const float split = (leg.slot % 2 == 0 ? 0.35f : -0.35f) * stride.engine.gait().alternation();
    const float ahead = stride.engine.vigour() * (split - 0.2f * std::clamp(rising, -1.0f, 1.0f));
    const vec3 offset = stride.turned * forward * ahead + up * (0.33f * tuck);
    const vec3 wanted = home_of(leg, stride) + up * leg.ankle_height + offset * profile.hip_height;

    const float left = core::decay(flight_half_life * profile.unit_time, stride.dt);
    from_base_ = glm::mix(wanted, from_base_, left);
    rocked_ = core::mix(-0.3f - 0.45f * std::clamp(rising, -1.0f, 1.0f), rocked_, left);
    toe_bend_ *= left;
    sole_rotation_ = blend(stride.turned, sole_rotation_, left);
    ankle_ = {sole_rotation_ * tilt({rocked_, 0, 0}), stride.base + from_base_};
}

void FootPlanter::come_down(const Stride& stride, float cycle) {
    set_cycle(cycle);
    lift(stride, cycle_, from_base_);
}

void FootPlanter::shift(vec3 offset) {
    foothold_.sole.position += offset;
    ankle_.position += offset;
    start_height_ += offset.y;
    if (aimed_at_) {
        *aimed_at_ += offset;
    }
}

float FootPlanter::drop_needed(const Leg& leg, const Stride& stride, vec3 hip) const {
    if (mode_ != Mode::swinging) {
        return mode_ == Mode::planted ? drop_to_reach(leg, hip, ankle_.position) : 0;
    }
    const float leaving = 1 - core::smoothstep(swung() / 0.35f);
    const float landing = core::smoothstep(core::ramp(swung(), 0.7f, 1.0f));
    const vec3 where_it_left = stride.base + stride.turned * start_;
    return (leaving + landing) * drop_to_reach(leg, hip, leaving > 0 ? where_it_left : ankle_.position);
}

float FootPlanter::strayed(const Leg& leg, const Stride& stride) const {
    // The spot that was asked for, since the edge of a step may have kept the foot from it for good.
    const vec3 spot = aimed_at_.value_or(foothold_.sole.position);
    const float distance = glm::length(level(spot - stride.base) - home_of(leg, stride));
    return std::max(distance / (home_radius * stride.profile.hip_height), twist_of(foothold_, stride) / home_twist);
}

/// After an early step or a change of gait, the foot runs a little fast or slow until it is back in its place.
void FootPlanter::advance_cycle(const Leg& leg, const Stride& stride) {
    const float due = stride.engine.phase() - stride.engine.gait().footfalls[leg.slot];
    const float behind = wrap(due - cycle_ - stride.step, 1);
    const float most = 0.4f * stride.step;
    cycle_ += stride.step + std::clamp(behind, -most, most);
}

void FootPlanter::stand(const Leg& leg, const Stride& stride, vec3 hip) {
    const Gait& gait = stride.engine.gait();
    const vec3 last_from_base = from_base_;
    rocked_ = stride.forwardness * gait.rocker.pitch_at(std::min(cycle_ / gait.duty, 1.0f));
    if (!fresh_ && rocked_ > 0) {
        rocked_ = 0;
    }
    toe_bend_ = std::max(-rocked_, 0.0f);
    sole_rotation_ = foothold_.sole.rotation;
    ankle_ = foothold_.ankle(leg, rocked_);

    const float overdue = cycle_ - gait.duty;
    const bool on_time = overdue <= 1.5f * stride.step;
    const bool due = overdue >= 0 && (on_time || cycle_ < last_lift);
    if (due && (!stride.calm || strayed(leg, stride) >= 1)) {
        // The lift-off too is solved at its own moment.
        const float since = on_time ? overdue : 0;
        lift(stride, cycle_ - since,
             ankle_.position - stride.base + stride.velocity * (since / stride.engine.cadence()));
    } else if (overstretched(leg, stride, hip)) {
        // A step that is forced is not drawn out over the stance that it cut short.
        cycle_ = std::clamp(cycle_, gait.duty / 2, gait.duty);
        lift(stride, cycle_, last_from_base);
    } else if (overdue > 0) {
        // It is sitting this step out, so its heel goes back down.
        rocked_ *= 1 - core::smoothstep(overdue / (1 - gait.duty));
        toe_bend_ = -rocked_;
        ankle_ = foothold_.ankle(leg, rocked_);
    }
}

bool FootPlanter::overstretched(const Leg& leg, const Stride& stride, vec3 hip) const {
    const vec3 apart = level(hip - ankle_.position);
    const bool leaving = glm::dot(apart, stride.velocity) > 0;
    return glm::length(apart) > leash_spread * leg.reach || twist_of(foothold_, stride) > leash_twist ||
           (leaving && drop_to_reach(leg, hip, ankle_.position) > leash_drop * stride.profile.hip_height);
}

void FootPlanter::lift(const Stride& stride, float cycle, vec3 from_base) {
    mode_ = Mode::swinging;
    lifted_at_ = cycle;
    start_ = glm::conjugate(stride.turned) * from_base;
    start_rocked_ = rocked_;
    start_toe_bend_ = toe_bend_;
    start_rotation_ = glm::conjugate(stride.turned) * sole_rotation_;
    start_height_ = foothold_.sole.position.y;
    aimed_at_.reset();
    raised_ = 0;
    slack_ = vec3(0);
}

void FootPlanter::aim(const Leg& leg, const Stride& stride) {
    const Gait& gait = stride.engine.gait();
    const float height = stride.profile.hip_height;
    const float period = 1 / stride.engine.cadence();
    const vec3 base_then = stride.base + stride.velocity * ((1 - cycle_) * period);

    vec3 lead = stride.smooth_velocity * (gait.lead * gait.duty * period);
    lead *= std::min(1.0f, 0.6f * leg.reach / std::max(glm::length(lead), 1e-6f));
    const vec3 spot = base_then + home_of(leg, stride) + lead;

    const bool first = !aimed_at_;
    const bool committed = swung() > commit_at;
    const float radius = height * (committed ? commit_radius : aim_radius);
    const bool turned_away = twist_of(foothold_, stride) > (committed ? leash_twist / 2 : aim_radius);
    if (first || turned_away || glm::length(level(spot - *aimed_at_)) > radius) {
        aimed_at_ = spot;
        foothold_ = find_foothold(leg, spot, base_then, stride.facing, probe_range * height, stride.probe);
    }
    const vec3 end = foothold_.ankle(leg, stride.forwardness * gait.rocker.strike).position - base_then;
    // A change of aim is worked off over what is left of the swing, so the foot neither jumps nor arrives late.
    const float to_go = std::max(1 - cycle_, 0.0f);
    const float kept =
        core::decay(aim_half_life * stride.profile.unit_time, stride.dt) * to_go / (to_go + stride.step + 1e-9f);
    slack_ = first ? vec3(0) : (slack_ + end_ - end) * kept;
    end_ = end;
}

void FootPlanter::swing(const Leg& leg, const Stride& stride) {
    const Gait& gait = stride.engine.gait();
    const float height = stride.profile.hip_height;
    const float share = swung();
    const float eased = core::smoothstep(share);

    // A swing that has less time than usual, as after a jump, makes less of a flourish.
    const float fullness = std::min((1 - lifted_at_) / (1 - gait.duty), 1.0f);
    const vec2 detour = gait.swing.detour_at(share) * (height * fullness);
    const float climb = std::min(std::abs(foothold_.sole.position.y - start_height_) / 2, step_clearance * height);
    const float clearance = climb * fullness * 4 * share * (1 - share);
    // A hip has little room sideways, so most of that part of the flourish is left out.
    const vec3 side = stride.turned * rightward;
    const vec3 heading = stride.heading - side * (0.7f * glm::dot(stride.heading, side));

    rocked_ = core::mix(start_rocked_, stride.forwardness * gait.rocker.strike, eased) +
              fullness * gait.swing.flick_at(share);
    toe_bend_ = start_toe_bend_ * (1 - core::ramp(share, 0.0f, 0.3f));
    sole_rotation_ = blend(stride.turned * start_rotation_, foothold_.sole.rotation, eased);
    ankle_.rotation = sole_rotation_ * tilt({rocked_, 0, 0});
    ankle_.position = stride.base + glm::mix(stride.turned * start_, end_ + slack_, eased) + heading * detour.x +
                      up * (detour.y + clearance);
    clear_ground(leg, stride);
}

void FootPlanter::clear_ground(const Leg& leg, const Stride& stride) {
    const float range = leg.reach / 2;
    float buried = 0;
    for (const float along : {leg.heel_back, -leg.toe_ahead}) {
        const vec3 point = ankle_ * vec3(0, -leg.ankle_height, along);
        if (const auto ground = stride.probe(point + up * range, range)) {
            buried = std::max(buried, ground->height - point.y);
        }
    }
    // Up quickly but not at once, since a step's edge comes without warning, and down in time to land.
    const float sinking = core::decay(aim_half_life * stride.profile.unit_time * (1.05f - swung()), stride.dt);
    raised_ = std::clamp(buried, raised_ * sinking, raised_ + fastest_raise * stride.profile.unit_speed * stride.dt);
    ankle_.position.y += raised_;
}

}  // namespace anim
