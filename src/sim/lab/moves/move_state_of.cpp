#include "sim/lab/moves/move_state_of.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"

namespace lab {
namespace {

anim::MoveState motion_of_traversal(const region::Traversal& traversal, const region::Land& land, glm::vec3 feet) {
    using region::Motion;
    namespace moves = region::moves;
    switch (traversal.motion()) {
        case Motion::gliding: return gliding_at(land, feet);
        case Motion::swimming: return {anim::Motion::swimming};
        case Motion::floundering: return {anim::Motion::floundering};
        case Motion::climbing: return climbing_on(traversal.climb()->normal());
        case Motion::mantling: return {anim::Motion::mantling, moves::mantle * moves::tick};
        case Motion::burrowing: return {anim::Motion::burrowing, moves::dig_in * moves::tick};
        case Motion::riding: return {anim::Motion::sitting};
        case Motion::on_foot: break;
    }
    return {};
}

}  // namespace

physics::Hit surface_below(const region::Land& land, glm::vec3 feet) {
    constexpr float margin = 0.3f;
    const glm::vec3 lowest = land.afloat(region::plan_of(feet));
    const glm::vec3 from{feet.x, std::max(feet.y, lowest.y) + margin, feet.z};
    const std::optional<physics::Hit> hit = land.world().cast_ray(from, lowest - anim::up * 0.01f);
    return hit.value_or(physics::Hit{lowest, anim::up});
}

anim::MoveState climbing_on(glm::vec3 face) {
    return {.motion = anim::Motion::climbing, .face = face, .face_gap = region::moves::wall_gap};
}

anim::MoveState gliding_at(const region::Land& land, glm::vec3 feet) {
    return {.motion = anim::Motion::gliding, .clearance = feet.y - surface_below(land, feet).point.y};
}

anim::MoveState move_state_of(const region::Traversal& traversal, const region::Land& land, glm::vec3 feet) {
    anim::MoveState move = motion_of_traversal(traversal, land, feet);
    move.eases_chains = true;
    return move;
}

}  // namespace lab
