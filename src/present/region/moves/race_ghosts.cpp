#include "present/region/moves/race_ghosts.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/art/rigs/rigs.hpp"
#include "sim/lab/animated_subject.hpp"
#include "sim/lab/moves/move_state_of.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"

namespace present {
namespace {

constexpr gfx::Color rival_ghost_color = gfx::rgb(0xc070ff);
constexpr gfx::Color best_ghost_color = gfx::rgb(0x58e8ff);

// These are modelled on Hoppy at rest.
gfx::Mesh rivals_cap() {
    const gfx::Paint cloth = gfx::glowing(gfx::rgb(0x4a2a90));
    return gfx::MeshBuilder()
        .add(gfx::lathe({{0.27, 0}, {0.22, 0.12}, {0, 0.19}}, 10), cloth, gfx::at({0, 1.21, -0.02}))
        .add(gfx::ellipsoid({0.19, 0.02, 0.2}, 8), cloth, gfx::at({0, 1.22, -0.3}))
        .build();
}

gfx::Mesh rivals_flag() {
    constexpr float square = 0.15f;
    const gfx::Transform pole = gfx::at({0, 0.7, 0.22}).pitched(0.35f);
    gfx::MeshBuilder mesh;
    mesh.add(gfx::cylinder(0.018f, 1.4f, 5), gfx::glowing(art::paper), pole.moved({0, 0.7, 0}));
    // It flies at an angle, to be seen from behind as well as from the side.
    for (int cell = 0; cell < 12; ++cell) {
        const gfx::vec2 place = gfx::vec2(cell % 4, cell / 4) * square + square / 2;
        mesh.add(gfx::box({square, square, 0.01f}),
                 gfx::glowing((cell % 4 + cell / 4) % 2 == 0 ? art::ink : art::paper),
                 pole.yawed(-0.8f).moved({place.x, 1.4f - place.y, 0}));
    }
    return mesh.build();
}

gfx::Mesh best_runs_halo() {
    return gfx::MeshBuilder()
        .add(gfx::torus(0.36f, 0.06f, 14), gfx::glowing(gfx::rgb(0xffe070)), gfx::at({0, 1.52, 0.04}).pitched(0.2f))
        .build();
}

}  // namespace

anim::MoveState ghost_move(const region::Land& land, const physics::CharacterState& body, anim::Motion last) {
    namespace moves = region::moves;
    const gfx::vec2 place = region::plan_of(body.position);
    const float depth = land.water_depth_at(place) > 0 ? land.afloat(place).y - body.position.y : 0;
    if (depth > moves::draught - (last == anim::Motion::swimming ? 0.25f : 0.15f)) {
        return {anim::Motion::swimming};
    }
    if (body.grounded) {
        return {};
    }
    const gfx::vec3 grip = body.position + anim::up * moves::grip_height;
    const auto face = land.world().cast_ray(grip, grip + anim::yaw(body.yaw) * anim::forward * (2 * moves::wall_gap));
    if (face && face->normal.y < moves::steepest_footing &&
        glm::length(region::plan_of(body.velocity)) < moves::fast_climb_speed) {
        anim::MoveState climbing = lab::climbing_on(face->normal);
        climbing.face_gap = glm::dot(grip - face->point, face->normal);
        return climbing;
    }
    const anim::MoveState gliding = lab::gliding_at(land, body.position);
    return gliding.clearance > (last == anim::Motion::gliding ? 0 : moves::glide_drop) ? gliding : anim::MoveState{};
}

RaceGhosts::RaceGhosts(const RegionFrame& frame)
    : frame_(&frame), surroundings_(lab::surroundings_of(frame.region->land().world())) {}

void RaceGhosts::make_ghosts() {
    ghosts_.push_back({Figure(art::hoppy_costume({.color = gfx::rgb(0x4a2a90)})), rivals_cap(), rivals_flag(),
                       rival_ghost_color, anim::MoveAnimator(art::hoppy_rig(), 3)});
    ghosts_.push_back({Figure(art::hoppy_costume()), best_runs_halo(), nullptr, best_ghost_color,
                       anim::MoveAnimator(art::hoppy_rig(), 7)});
}

void RaceGhosts::update(float seconds) {
    constexpr float fade_seconds = 0.4f;
    const std::optional<region::Race>& race = frame_->region->scripts().race();
    if (race && ghosts_.empty()) {
        make_ghosts();
    }
    for (std::size_t index = 0; index < ghosts_.size(); ++index) {
        Ghost& ghost = ghosts_[index];
        const region::RaceRun* run = nullptr;
        if (race) {
            run = index == 0 ? &race->rival() : &race->best();
        }
        const bool running = run != nullptr && !run->places.empty();
        if (running) {
            follow(ghost, frame_->now(race->ghost_of(*run)), seconds);
        }
        ghost.running = running;
        ghost.presence = core::approach(ghost.presence, running ? 1.0f : 0.0f, seconds / fade_seconds);
    }
}

void RaceGhosts::follow(Ghost& ghost, physics::CharacterState body, float seconds) {
    constexpr float farthest_step = 6;
    const anim::BodyState& last = ghost.animator.body();
    if (!ghost.running || glm::distance(last.position, body.position) > farthest_step) {
        ghost.animator.reset();
        ghost.presence = 0;
    } else {
        // Going straight up a face, a run has no heading of its own.
        const bool heads =
            glm::length(region::plan_of(body.velocity)) > 1 && ghost.animator.motion() != anim::Motion::climbing;
        body.yaw =
            core::damp(last.yaw, last.yaw + (heads ? region::turn_between(last.yaw, body.yaw) : 0), 0.04f, seconds);
    }
    const anim::MoveState move = ghost_move(frame_->region->land(), body, ghost.animator.motion());
    ghost.animator.update(seconds, {body.position, body.velocity, body.yaw, body.grounded}, move, surroundings_);
}

void RaceGhosts::draw(gfx::DrawList& list) const {
    const gfx::vec3 hero = frame_->now(frame_->region->hero().body()).position;
    for (const Ghost& ghost : ghosts_) {
        // It must hide neither the way ahead nor Hoppy.
        const gfx::vec3 place = ghost.animator.body().position;
        const float from_camera = glm::distance(place + anim::up, list.camera.position);
        const gfx::vec3 to_hero = hero + anim::up - list.camera.position;
        const float along =
            core::saturate(glm::dot(place + anim::up - list.camera.position, to_hero) / glm::dot(to_hero, to_hero));
        const float from_sight_line = glm::distance(place + anim::up, list.camera.position + to_hero * along);
        const float opacity = ghost.presence * core::ramp(from_camera, 1.5f, 4.0f) *
                              (1 - core::ramp(from_camera, 70.0f, 80.0f)) *
                              core::mix(0.25f, 1.0f, core::ramp(from_sight_line, 0.5f, 1.3f));
        if (opacity == 0) {
            continue;
        }
        const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
        const Skinning skinning = skinning_of(ghost.animator);
        ghost.figure.draw(list, skinning, 1,
                          {.tint = {1, 1, 1, 0.5f * opacity}, .flash = gfx::faded(ghost.color, 0.6f)});
        const gfx::Material gear{.tint = {1, 1, 1, 0.85f * opacity}};
        list.add(ghost.headgear, {skinning[skeleton.find(anim::Joint::head)]}, gear);
        if (ghost.backpack) {
            list.add(ghost.backpack, {skinning[skeleton.find(anim::Joint::chest)]}, gear);
        }
    }
}

const anim::MoveAnimator* RaceGhosts::animator(int ghost) const {
    return ghost < std::ssize(ghosts_) && ghosts_[ghost].running ? &ghosts_[ghost].animator : nullptr;
}

}  // namespace present
