#include "engine/anim/moves/climber.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

// Lengths are in hip heights.
constexpr float hold_lead = 0.35f;  // Ahead of home, where a hold is taken. It is left as far behind.
constexpr float shortest_reach = 0.52f;
constexpr float reach_lift = 0.13f;
constexpr float hold_depth = 0.45f;      // Before or behind the face's plane, within which a surface will do.
constexpr float full_climb_pace = 1.5f;  // A second, from which reaches are at their longest.
constexpr float slowest_reach = 0.22f;   // Seconds.
constexpr float hold_chosen_at = 0.55f;  // Of a reach. Any later, and a change of hold would be a jump.
constexpr std::array<std::array<int, 2>, 2> diagonal_pairs{{{0, 3}, {1, 2}}};

bool is_hand(int limb) {
    return limb >= 2;
}

/// Where the limb touches the face when the body is at rest, in the frame.
vec3 home_on_face(int limb, const Climber::Scene& scene) {
    const vec2 home = (is_hand(limb) ? vec2(0.62f, 0.76f) : vec2(0.52f, -0.36f)) * scene.hip_height;
    return {limb % 2 == 0 ? -home.x : home.x, home.y, -scene.gap};
}

/// A hand points up the face, and a foot stands on its toes with the heel out.
Transform end_on_hold(int limb, const Transform& hold, vec3 tip) {
    const quat rotation = hold.rotation * pitch(is_hand(limb) ? 2.3f : 0.85f);
    return {rotation, hold.position - rotation * tip};
}

Transform within_frame(const Transform& frame, const Transform& place) {
    const quat back = glm::conjugate(frame.rotation);
    return {back * place.rotation, back * (place.position - frame.position)};
}

/// Straight in at the spot, or else over the edge that the spot has passed, reaching back toward the body.
std::optional<FaceHit> surface_near(const Climber::Scene& scene, vec3 spot) {
    const vec3 depth{0, 0, hold_depth * scene.hip_height};
    if (const auto hit = scene.probe(scene.frame * (spot + depth), scene.frame * (spot - depth))) {
        return hit;
    }
    const vec3 behind = -depth * 0.3f;
    return scene.probe(scene.frame * (spot + behind), scene.frame * (vec3(0, 0, -scene.gap) + behind));
}

}  // namespace

void Climber::begin(const Scene& scene) {
    *this = {};
    last_place_ = scene.frame.position;
    for (int limb = 0; limb < limb_count; ++limb) {
        grips_[limb].shown.position = home_on_face(limb, scene);
    }
    pairs_ = {{{0, shortest_reach * scene.hip_height}, {0, 2 * hold_lead * scene.hip_height}}};
}

void Climber::update(const Scene& scene, float dt) {
    constexpr float velocity_half_life = 0.02f;
    vec3 moved = glm::conjugate(scene.frame.rotation) * (scene.frame.position - last_place_);
    moved.z = 0;
    last_place_ = scene.frame.position;
    velocity_ = core::damp(velocity_, moved / dt, velocity_half_life, dt);
    heading_ = velocity_ / std::max(glm::length(velocity_), full_climb_pace * scene.hip_height);

    for (int pair = 0; pair < 2; ++pair) {
        const bool left_behind = lead_of(pair, scene) < -0.3f * hold_lead * scene.hip_height;
        const bool its_turn = left_behind && pairs_[1 - pair].swung >= 1;
        if (pairs_[pair].swung >= 1 && (its_turn || overstretched(pair, scene))) {
            let_go(pair, scene);
        }
        if (pairs_[pair].swung < 1) {
            reach(pair, scene, std::max(glm::length(moved) / pairs_[pair].length, dt / slowest_reach));
        }
    }
    for (Grip& grip : grips_) {
        grip.shown = grip.holding ? within_frame(scene.frame, grip.hold) : grip.shown;
    }
    const float stagger = grips_[2].shown.position.y - grips_[3].shown.position.y;
    sway_ = core::damp(sway_, std::clamp(stagger / (2 * hold_lead * scene.hip_height), -1.0f, 1.0f), 0.02f, dt);
}

Transform Climber::end_of(int limb, vec3 tip) const {
    Transform end = end_on_hold(limb, grips_[limb].shown, tip);
    end.position.z += grips_[limb].lifted;
    return end;
}

float Climber::lead_of(int pair, const Scene& scene) const {
    float lead = 0;
    for (const int limb : diagonal_pairs[pair]) {
        // One that holds nothing travels with the body, and is ready to try again.
        const Grip& grip = grips_[limb];
        lead += grip.holding ? glm::dot(grip.shown.position - home_on_face(limb, scene), heading_)
                             : -hold_lead * scene.hip_height * glm::length(heading_);
    }
    return lead / 2;
}

bool Climber::in_reach(int limb, const Scene& scene) const {
    const Limb& measures = scene.limbs[limb];
    const float distance = glm::distance(end_on_hold(limb, grips_[limb].hold, measures.tip).position, measures.root);
    return distance < measures.reach && distance > 0.3f * measures.reach;
}

bool Climber::overstretched(int pair, const Scene& scene) const {
    return std::ranges::any_of(diagonal_pairs[pair],
                               [&](int limb) { return grips_[limb].holding && !in_reach(limb, scene); });
}

/// The reach is timed to end as the other pair runs out of room, which brings the two back into step.
void Climber::let_go(int pair, const Scene& scene) {
    const float lead = hold_lead * scene.hip_height;
    pairs_[pair] = {0, std::clamp(lead_of(1 - pair, scene) + lead, shortest_reach * scene.hip_height, 2 * lead)};
    for (const int limb : diagonal_pairs[pair]) {
        grips_[limb].holding = false;
    }
}

void Climber::reach(int pair, const Scene& scene, float step) {
    const float before = pairs_[pair].swung;
    const float swung = std::min(before + step, 1.0f);
    pairs_[pair].swung = swung;
    const float share =
        swung < 1 ? 1 - (1 - core::smoothstep(swung)) / std::max(1 - core::smoothstep(before), 1e-6f) : 1;
    const vec3 still_to_go = heading_ * ((1 - swung) * pairs_[pair].length);
    for (const int limb : diagonal_pairs[pair]) {
        Grip& grip = grips_[limb];
        if (before < hold_chosen_at) {
            aim(limb, scene, home_on_face(limb, scene) + heading_ * (hold_lead * scene.hip_height) + still_to_go);
        }
        const Transform end = within_frame(scene.frame, grip.hold);
        grip.shown = {blend(grip.shown.rotation, end.rotation, share),
                      glm::mix(grip.shown.position, end.position - still_to_go, share)};
        grip.lifted = reach_lift * scene.hip_height * 4 * swung * (1 - swung);
        grip.holding = swung >= 1 && grip.found && in_reach(limb, scene);
    }
}

void Climber::aim(int limb, const Scene& scene, vec3 spot) {
    const std::optional<FaceHit> hit = surface_near(scene, spot);
    const quat& turned = scene.frame.rotation;
    grips_[limb].found = hit.has_value();
    grips_[limb].hold = hit ? Transform{arc(turned * -forward, hit->normal) * turned, hit->point}
                            : Transform{turned, scene.frame * spot};
}

}  // namespace anim
