#include "present/region/camera/region_camera.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float roaming_fov = 52;

/// How the camera stands for one way of getting about.
struct CameraStance {
    float elevation = 0.27f;
    float aim_height = 1.7f;  ///< Above the feet.
    float distance = 1;       ///< Times what the player has asked for.
    float dip = 0;
    float widening = 0;
    /// The half-life with which it comes round behind Hoppy at any pace. With none it does so only as Hoppy runs.
    std::optional<float> trailing;
    float aside = 0;  ///< From straight behind.
};

CameraStance camera_stance_for(region::Motion motion) {
    using enum region::Motion;
    switch (motion) {
        case on_foot: break;
        case gliding:
            return {.elevation = 0.42f, .aim_height = 1.1f, .distance = 1.2f, .widening = 5, .trailing = 0.6f};
        case swimming:
        case floundering: return {.elevation = 0.36f, .aim_height = 1.3f};
        case climbing: return {.elevation = 0.03f, .aim_height = 0.9f, .dip = -0.2f, .trailing = 0.3f};
        case mantling: return {.trailing = 0.3f};
        case burrowing: return {.elevation = 0.6f, .aim_height = 0.9f, .distance = 1.35f, .trailing = 0.35f};
        // Straight behind, it would look along a cable or through a mast.
        case riding:
            return {.elevation = 0.3f,
                    .aim_height = 1.5f,
                    .distance = 1.25f,
                    .widening = 3,
                    .trailing = 0.4f,
                    .aside = 0.3f};
    }
    return {};
}

}  // namespace

RegionCamera::RegionCamera(const physics::World& obstacles, const physics::CharacterState& hero)
    : outlook_{.obstacles = &obstacles} {
    cut(hero);
}

void RegionCamera::fit(float aspect, bool reduced_motion) {
    aspect_ = aspect;
    reduced_motion_ = reduced_motion;
}

Lens RegionCamera::lens() const {
    return {roaming_fov + aim_.widening, aspect_};
}

void RegionCamera::steer(const input::Held& held, float seconds) {
    constexpr float radians_a_count = 0.0028f;
    if (talk_bearing_) {
        return;
    }
    orbit_.swing(held.look, seconds);
    orbit_.turn(held.mouse_right * radians_a_count, held.mouse_forward * radians_a_count);
    if (held.look.right != 0 || held.look.forward != 0 || held.mouse_right != 0 || held.mouse_forward != 0) {
        idle_ = 0;
    }
}

void RegionCamera::zoom(float notches) {
    zoom_ = std::clamp(zoom_ * std::pow(0.88f, notches), 3.0f, 11.0f);
}

void RegionCamera::cut(const physics::CharacterState& hero) {
    const CameraStance stance;
    orbit_ = {.yaw = hero.yaw, .elevation = stance.elevation};
    aim_ = {{0, stance.aim_height, 0}, zoom_};
    height_ = hero.position.y;
    swing_rate_ = further_ = squeeze_ = least_reach_ = 0;
    outlook_ = {.obstacles = outlook_.obstacles, .lens = lens(), .distance = zoom_, .hero = {hero.position}};
    find_pivot(hero.position);
    const Detour detour = outlook_.detour_from(orbit_, {}, true);
    orbit_.yaw += detour.swing;
    lift_ = detour.lift;
    detour_ = {.lift = lift_};
    reach_out(0);
}

void RegionCamera::follow(const CameraTargets& targets, float seconds) {
    constexpr float most_lag = 1.2f;
    const gfx::vec3 feet = targets.hero.position;
    idle_ += seconds;
    trauma_ = core::approach(trauma_, 0.0f, 3.5f * seconds);

    const Aim wanted = choose_aim(targets, seconds);
    aim_.offset = core::damp(aim_.offset, wanted.offset, targets.foe ? 0.12f : 0.2f, seconds);
    aim_.distance = core::damp(aim_.distance, wanted.distance * (1 + 0.2f * upright()), 0.25f, seconds);
    aim_.dip = core::damp(aim_.dip, wanted.dip, 0.2f, seconds);
    aim_.widening = core::damp(aim_.widening, reduced_motion_ ? 0 : wanted.widening, 0.35f, seconds);
    height_ = std::clamp(core::damp(height_, feet.y, 0.13f, seconds), feet.y - most_lag, feet.y + most_lag);

    outlook_.lens = lens();
    outlook_.hero = {.feet = feet, .velocity = targets.hero.velocity};
    outlook_.other = targets.foe ? targets.foe : targets.guide;
    if (targets.speaker) {
        outlook_.other.reset();
    }
    find_pivot(feet);
    stand_back(targets, seconds);
    // It never swings against the player's hand, or away from a view that they have set and are standing to look at.
    const bool busy = outlook_.other || glm::length(targets.hero.velocity) > 0.5f;
    go_round_obstacles(busy && idle_ > 0.4f && !targets.speaker, seconds);
    reach_out(seconds);
    if (targets.foe) {
        widen_to_show(*targets.foe);
    }
}

RegionCamera::Aim RegionCamera::choose_aim(const CameraTargets& targets, float seconds) {
    if (targets.speaker) {
        return two_shot(targets.hero.position, *targets.speaker, seconds);
    }
    talk_bearing_.reset();
    if (targets.foe) {
        return face_foe(targets.hero.position, *targets.foe, seconds);
    }
    return targets.guide ? trail_guide(targets.hero.position, *targets.guide, seconds) : roam(targets, seconds);
}

RegionCamera::Aim RegionCamera::roam(const CameraTargets& targets, float seconds) {
    const CameraStance stance = camera_stance_for(targets.motion);
    // Running at the camera does not turn it, or Hoppy could never be seen from the front.
    const float astray = region::turn_between(orbit_.yaw, targets.hero.yaw + stance.aside);
    const float pull = std::sin(astray) * core::ramp(gfx::pi - std::abs(astray), 0.5f, 1.5f);
    if (stance.trailing) {
        // A glide is steered by the stick, whose meaning turns with the camera.
        const float turn = targets.motion == region::Motion::gliding ? pull : astray;
        ease_toward({orbit_.yaw + turn, stance.elevation}, *stance.trailing, seconds * core::ramp(idle_, 0.5f, 1.2f));
    } else {
        const float pace = core::saturate(glm::length(region::plan_of(targets.hero.velocity)) / 5);
        ease_toward({orbit_.yaw + pull, stance.elevation}, 0.9f, seconds * core::ramp(idle_, 1.2f, 2.5f) * pace);
    }
    // Upright, it lifts Hoppy clear of the thumbs.
    return {{0, stance.aim_height, 0}, zoom_ * stance.distance, stance.dip + 0.06f * upright(), stance.widening};
}

/// It turns no further than it must, since the stick's meaning turns with it.
float RegionCamera::turn_toward(gfx::vec2 across, float leeway) const {
    const float most = leeway / lens().tallness;
    const float astray = region::turn_between(orbit_.yaw, region::yaw_of(across));
    return (astray - std::clamp(astray, -most, most)) * core::ramp(glm::length(across), 1.5f, 4.0f);
}

RegionCamera::Aim RegionCamera::face_foe(gfx::vec3 hero, const Subject& foe, float seconds) {
    constexpr float over_hoppy = 0.52f;  // High enough to see a small monster beyond.
    const gfx::vec2 across = region::plan_of(foe.feet - hero);
    ease_toward({orbit_.yaw + turn_toward(across, 0.7f), over_hoppy}, 0.3f, seconds * core::ramp(idle_, 0.3f, 0.8f));
    // It leans a little toward a foe in front, and half way to one that has got beside it or behind.
    const float in_front = glm::dot(region::way_between(gfx::vec2(0), across), region::heading(orbit_.yaw));
    const float slight = std::min(0.3f, 2 / std::max(glm::length(across), 1.0f));
    const gfx::vec2 lean = across * core::mix(0.5f, slight, core::ramp(in_front, 0.0f, 0.7f));
    // It aims higher at a giant, whose health bar is along the top. Upright, it stands further back, to show who is
    // coming from the side.
    return {gfx::vec3(lean.x, 1.2f + 0.2f * foe.height + 0.4f * std::max(foe.height - 2, 0.0f), lean.y),
            std::max(zoom_ * std::sqrt(lens().tallness), 5 + 1.1f * foe.height)};
}

RegionCamera::Aim RegionCamera::trail_guide(gfx::vec3 hero, const Subject& guide, float seconds) {
    constexpr float over_the_grass = 0.38f;
    const gfx::vec2 across = region::plan_of(guide.feet - hero);
    ease_toward({orbit_.yaw + turn_toward(across, 0.4f), over_the_grass}, 0.3f,
                seconds * core::ramp(idle_, 0.6f, 1.2f));
    const gfx::vec2 lean = across * std::min(0.2f, 1.2f / std::max(glm::length(across), 1.0f));
    return {gfx::vec3(lean.x, 1.4f, lean.y), zoom_ + 1, 0.06f * upright()};
}

/// From beside Hoppy's shoulder, on whichever side is nearer and has room. It aims low, above the dialogue box.
RegionCamera::Aim RegionCamera::two_shot(gfx::vec3 hero, gfx::vec3 speaker, float seconds) {
    constexpr float distance = 5.2f;
    constexpr float aside = 1.05f;
    if (!talk_bearing_) {
        const float line = region::yaw_of(region::plan_of(speaker - hero));
        const auto merit = [&](const Orbit& bearing) {
            return 2 * outlook_.room(bearing, distance) - std::abs(region::turn_between(orbit_.yaw, bearing.yaw));
        };
        talk_bearing_ = std::ranges::max({Orbit{line - aside, 0.2f}, Orbit{line + aside, 0.2f}}, {}, merit);
    }
    ease_toward(*talk_bearing_, 0.2f, seconds);
    return {(speaker - hero) / 2.0f + gfx::vec3(0, 0.5f, 0), distance, 0.3f * upright()};
}

void RegionCamera::ease_toward(Orbit bearing, float half_life, float seconds) {
    constexpr float look_ahead = 0.25f;
    const float turn = region::turn_between(orbit_.yaw, bearing.yaw);
    const Orbit next{orbit_.yaw + std::copysign(look_ahead, turn), lifted().elevation};
    const bool turning = seconds > 0 && std::abs(turn) > 0.001f;
    if (turning && (talk_bearing_ || outlook_.trouble(next) <= outlook_.trouble(lifted()) + 0.1f)) {
        orbit_.yaw = core::damp(orbit_.yaw, orbit_.yaw + turn, half_life, seconds);
    }
    orbit_.elevation = core::damp(orbit_.elevation, bearing.elevation, half_life, seconds);
}

void RegionCamera::stand_back(const CameraTargets& targets, float seconds) {
    constexpr float most_for_threats = 4;
    const float most = targets.foe ? 16 : 4;
    const auto lacking = [&](const Subject& subject) {
        return outlook_.distance_to_show(subject, lifted()) - aim_.distance;
    };
    float wanted = 0;
    if (outlook_.other) {
        wanted = std::clamp(std::max(lacking(*outlook_.other), lacking(outlook_.hero)), 0.0f, most);
        for (const Subject& threat : targets.threats) {
            wanted = std::max(wanted, std::min(lacking(threat), most_for_threats));
        }
    }
    // Quickly out and slowly back, so that it does not pump with every lunge.
    further_ = core::damp(further_, wanted, wanted > further_ ? 0.1f : 0.8f, seconds);
    least_reach_ = 0;
    if (targets.foe) {
        // A new target may be anywhere, and is never waited for.
        for (const gfx::vec3 point : {targets.foe->feet, targets.foe->at(1), outlook_.hero.feet}) {
            const float least = outlook_.lens.distance_to_show(point, outlook_.pivot, lifted(), gfx::vec2(0.9f));
            least_reach_ = std::max(least_reach_, least);
            further_ = std::max(further_, std::min(least - aim_.distance, most));
        }
    }
    outlook_.distance = aim_.distance + further_;
}

void RegionCamera::find_pivot(gfx::vec3 feet) {
    // It is found with a larger ball, from inside Hoppy's own capsule, so that the eye's ball starts clear.
    constexpr float pivot_radius = eye_radius + 0.04f;
    const physics::World& obstacles = *outlook_.obstacles;
    gfx::vec3 chest = feet + gfx::vec3(0, 0.8f, 0);
    // No roof stops a jump, so the chest can be in one, and leaving it may lead into a wall.
    for (int tries = 0; tries < 3; ++tries) {
        chest += obstacles.way_out({.bottom = chest - gfx::vec3(0, pivot_radius, 0), .radius = pivot_radius})
                     .value_or(gfx::vec3(0));
    }
    // A camera that has been pushed in cannot afford to look far to one side.
    const float lean = core::ramp(1 - squeeze_ / outlook_.distance, 0.3f, 0.85f);
    const gfx::vec3 rise = gfx::vec3(feet.x, height_, feet.z) + aim_.offset * gfx::vec3(lean, 1, lean) - chest;
    outlook_.pivot = chest + rise * clear_share(obstacles, chest, rise, pivot_radius);
}

void RegionCamera::go_round_obstacles(bool may_swing, float seconds) {
    constexpr float between_searches = 0.08f;
    constexpr float fastest_swing = 3;
    until_search_ -= seconds;
    if (until_search_ <= 0) {
        until_search_ = between_searches;
        detour_ = outlook_.detour_from(orbit_, detour_, may_swing);
    }
    const float rate = may_swing ? std::clamp(4 * detour_.swing, -fastest_swing, fastest_swing) : 0;
    swing_rate_ = core::damp(swing_rate_, rate, 0.08f, seconds);
    orbit_.yaw += swing_rate_ * seconds;
    lift_ = core::damp(lift_, detour_.lift, detour_.lift > lift_ ? 0.12f : 0.5f, seconds);
    lift_ = std::clamp(steepest_orbit - orbit_.elevation, 0.0f, lift_);
}

/// It comes in at once, and eases out.
void RegionCamera::reach_out(float seconds) {
    const float lost = outlook_.distance - outlook_.room(lifted(), outlook_.distance);
    squeeze_ = std::max(std::min(core::damp(squeeze_, lost, 0.25f, seconds), outlook_.distance - least_reach_), lost);
}

void RegionCamera::widen_to_show(const Subject& foe) {
    constexpr float widest = 24;  // Degrees.
    const auto cropped = [&](gfx::vec3 point) {
        return lens().distance_to_show(point, outlook_.pivot, lifted(), gfx::vec2(0.94f)) >
               outlook_.distance - squeeze_;
    };
    while (aim_.widening < widest && (cropped(foe.feet) || cropped(foe.at(1)))) {
        aim_.widening += 0.5f;
    }
}

gfx::Camera RegionCamera::view() const {
    const gfx::vec3 outward = lifted().outward();
    const gfx::vec3 eye = outlook_.pivot + outward * (outlook_.distance - squeeze_);
    const gfx::vec3 tremor{std::sin(47 * trauma_), std::sin(31 * trauma_), std::cos(41 * trauma_)};
    // From close by, it looks lower, or Hoppy's feet would be under the picture.
    const float crowded = 1 - core::ramp(outlook_.distance - squeeze_, 2.0f, 4.5f);
    const gfx::vec3 ahead = -outward - gfx::vec3(0, aim_.dip, 0);
    const gfx::vec3 to_hoppy = glm::normalize(outlook_.hero.at(0.75f) - eye);
    const float drop = talk_bearing_ ? 0 : crowded * std::max(ahead.y - to_hoppy.y, 0.0f);
    gfx::Camera camera = lens().aimed(eye, eye + ahead - gfx::vec3(0, drop, 0) + 0.022f * trauma_ * tremor);
    // A wider lens has a nearer plane, so that the eye's ball still holds its corners.
    camera.nearest *= Lens(roaming_fov, aspect_).spread.y / lens().spread.y;
    return camera;
}

}  // namespace present
