// How MoveAnimator puts the hands and feet on Climber's holds.
#include <algorithm>
#include <utility>

#include "engine/anim/moves/move_animator.hpp"

namespace anim {
namespace {

constexpr float paw_length = 0.14f;    // Hip heights.
constexpr float longest_hold = 0.92f;  // Of a limb's length. Any straighter, and its middle joint would snap.
constexpr float fastest_reach = 45;    // rad/s, of a joint of a limb that is between holds.

/// The hinges are turned out, so that knees and elbows splay like a frog's and keep clear of the face. Each swings
/// with its limb, since a limb that came to point along a fixed hinge would spin.
vec3 splayed_hinge(int limb, vec3 target) {
    const vec3 mirror{limb % 2 == 0 ? -1 : 1, 1, 1};
    const vec3 usual_way = glm::normalize(mirror * (limb < 2 ? vec3(0.35f, -0.8f, -0.45f) : vec3(0.55f, 0.4f, -0.7f)));
    const vec3 usual_hinge =
        glm::normalize(mirror.x * mirror * (limb < 2 ? vec3(1, 0.05f, 0.7f) : vec3(1, 0.1f, 0.8f)));
    return arc(usual_way, direction_or(target, usual_way)) * usual_hinge;
}

}  // namespace

Transform MoveAnimator::face_frame() const {
    const vec3 across = direction_or(glm::cross(up, face_), rightward);
    return {glm::quat_cast(glm::mat3(across, glm::cross(face_, across), face_)),
            body_.position + up * (*skeleton_)[0].rest.y};
}

Climber::Limb MoveAnimator::measure_limb(int limb) const {
    const auto [top, middle, end] = limbs_[limb];
    const Skeleton& skeleton = *skeleton_;
    const float length =
        glm::length(skeleton[middle].offset * sizes_[top]) + glm::length(skeleton[end].offset * sizes_[middle]);
    const LocomotionProfile& profile = walker_.profile();
    const vec3 tip = limb < 2 ? skeleton[profile.legs[limb].toe].offset : -up * (paw_length * profile.hip_height);
    return {bones_[top].position, longest_hold * length, tip};
}

void MoveAnimator::find_holds(float dt, bool afresh, const MoveState& move, const FaceProbe& probe) {
    const Climber::Scene scene{face_frame(),
                               move.face_gap,
                               walker_.profile().hip_height,
                               {measure_limb(0), measure_limb(1), measure_limb(2), measure_limb(3)},
                               probe};
    if (afresh) {
        climber_.begin(scene);
    }
    if (dt > 0) {
        climber_.update(scene, dt);
    }
    for (int limb = 0; limb < Climber::limb_count; ++limb) {
        const std::array<quat, 4> wanted = solve_limb(limb);
        const bool exact = afresh || (arrived_[limb] && climber_.holding(limb));
        bool caught_up = true;
        for (std::size_t joint = 0; joint < wanted.size(); ++joint) {
            quat& bend = solved_[limb][joint];
            bend = exact ? wanted[joint] : turned_toward(bend, wanted[joint], fastest_reach * dt);
            caught_up = caught_up && bend == wanted[joint];
        }
        arrived_[limb] = caught_up && climber_.holding(limb);
    }
}

std::array<quat, 4> MoveAnimator::solve_limb(int limb) const {
    const auto [top, middle, end] = limbs_[limb];
    const Skeleton& skeleton = *skeleton_;
    const Transform frame = face_frame();
    const Climber::Limb measures = measure_limb(limb);
    const Transform wanted = climber_.end_of(limb, measures.tip);
    vec3 target = frame * wanted.position - measures.root;
    target *= measures.reach / std::max(glm::length(target), measures.reach);

    const quat parent = bones_[skeleton[top].parent].rotation;
    const TwoBoneIk solver(skeleton[middle].offset * sizes_[top], skeleton[end].offset * sizes_[middle],
                           limb < 2 ? 1.0f : -1.0f);
    target = glm::conjugate(parent) * target;
    const LimbRotations solved = solver.solve(target, splayed_hinge(limb, target));
    const quat paw = frame.rotation * wanted.rotation;
    // The toes lie flat on the face.
    const quat toes = frame.rotation * climber_.surface_under(limb) * pitch(pi / 2);
    return {solved.upper, glm::conjugate(solved.upper) * solved.lower, glm::conjugate(parent * solved.lower) * paw,
            glm::conjugate(paw) * toes};
}

/// Each joint is blended against its parent, so that a knee stays a hinge on the way.
void MoveAnimator::reach_for_hold(int limb, float weight) {
    const std::span<const Transform> free = walker_.bones();
    const auto turn_toward = [&](int bone, quat held) {
        const int parent = (*skeleton_)[bone].parent;
        const quat bend = glm::conjugate(free[parent].rotation) * free[bone].rotation;
        bones_[bone].rotation = bones_[parent].rotation * blend(bend, held, weight);
    };
    for (int joint = 0; joint < 3; ++joint) {
        turn_toward(limbs_[limb][joint], solved_[limb][joint]);
    }
    if (limb < 2) {
        const Leg& leg = walker_.profile().legs[limb];
        turn_toward(leg.heel, unturned);
        turn_toward(leg.toe, solved_[limb][3]);
    }
}

void MoveAnimator::read_holds() {
    const Transform frame = face_frame();
    for (int limb = 0; limb < Climber::limb_count; ++limb) {
        const Transform& end = bones_[limbs_[limb][2]];
        const vec3 tip = measure_limb(limb).tip;
        holds_[limb] = {.held = arrived_[limb] && weight_of(Motion::climbing) == 1,
                        .point = end * tip,
                        .normal = frame.rotation * climber_.surface_under(limb) * -forward,
                        .shortfall = glm::distance(end.position, frame * climber_.end_of(limb, tip).position)};
    }
}

}  // namespace anim
