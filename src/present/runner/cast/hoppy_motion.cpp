#include "present/runner/cast/hoppy_motion.hpp"

#include "engine/core/blend.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {
namespace {

/// Between two ticks the feet may be a little above a deck or a little inside it, and are then stood on it.
Footing hoppys_footing(const Playhead& playhead) {
    constexpr auto ledge = static_cast<float>(runner::ledge_height);
    gfx::vec3 feet = playhead.hero();
    const Ground ground(playhead, feet.x, 0);
    const float surface = ground.at(0).height;
    const bool in_the_air = playhead.run.player().airborne() || playhead.before.player().airborne();
    if (std::abs(feet.y - surface) < ledge && (feet.y <= surface || !in_the_air)) {
        feet.y = surface;
    }
    return {.position = feet,
            .scrolled = playhead.scrolled(),
            .speed = playhead.speed(),
            .airborne = feet.y != surface,
            .ground = ground};
}

float hoppys_flight(const Playhead& playhead, const Footing& footing) {
    constexpr double stunt_seconds = 0.45;
    const runner::Tuning& tuning = playhead.run.tuning();
    const runner::Player& player = playhead.run.player();
    const runner::Player& earlier = playhead.before.player();
    const double launch =
        player.super_flight() ? tuning.super_jump_velocity : tuning.jump_velocity * player.handling().jump;
    const bool same_jump = earlier.airborne() && earlier.vy() > player.vy();
    const double rise = core::mix(player.vy(), same_jump ? earlier.vy() : launch, playhead.lag);
    double flight = 0.5 - 0.5 * rise / launch;
    // A deck cuts a jump short, so its stunt is hurried to be over by the landing.
    if (const GroundPatch deck = footing.ground.at(0); deck.height > 0) {
        const double gravity = tuning.gravity * player.handling().gravity;
        const double parting = rise - deck.slope * (footing.speed + deck.speed);
        const double above = std::max(footing.position.y - deck.height, 0.0f);
        const double lands_in = (parting + std::sqrt(parting * parting + 2 * gravity * above)) / gravity;
        flight = std::max(flight, core::ramp(flight, 0.2, 0.4) * (1 - lands_in / stunt_seconds));
    }
    return static_cast<float>(core::saturate(flight));
}

std::optional<float> face_being_climbed(const Playhead& playhead, gfx::vec3 feet) {
    for (const runner::Deck& deck : playhead.run.track().decks) {
        const DeckTop top = top_of(playhead, deck);
        if (top.near_z >= 0 && top.far_z < 0 && top.height_at(0) > feet.y && bears(playhead, deck, feet.x)) {
            return top.near_z;
        }
    }
    return std::nullopt;
}

/// The release ends with a somersault that is only in the picture, and lands as the track stops.
void add_victory_leap(const Playhead& playhead, HoppyMotion& motion) {
    constexpr float height = 1;
    const float flight = core::ramp(playhead.braking(), 0.3f, 0.9f);
    if (flight > 0 && flight < 1) {
        motion.footing.position.y += 4 * height * flight * (1 - flight);
        motion.footing.airborne = true;
        motion.rise = 8 * (1 - 2 * flight);
        motion.flight = flight;
        motion.super_jump = true;
        motion.latest_take_off = 1;
    }
}

void add_ship_motion(const Playhead& playhead, HoppyMotion& motion) {
    constexpr float flying_rise = 9;
    const runner::Run& run = playhead.run;
    motion.carriage = carriage_of(run.player().handling());
    motion.latest_take_off = 0.19f;
    if (run.player().flying()) {
        motion.rise = flying_rise * static_cast<float>(run.player().climb(run.tuning()));
        motion.flight = 0;
    } else if (motion.footing.airborne) {
        motion.face_passed = face_being_climbed(playhead, motion.footing.position);
    }
    add_victory_leap(playhead, motion);
}

}  // namespace

Carriage carriage_of(const runner::Handling& handling) {
    if (handling.flying) {
        return Carriage::flying;
    }
    if (handling.steering == runner::Steering::hop) {
        return Carriage::on_a_board;
    }
    if (handling.gravity < 1) {
        return Carriage::floating;
    }
    return handling.steering == runner::Steering::spring_back ? Carriage::on_a_spring : Carriage::on_foot;
}

HoppyMotion hoppy_motion(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    const runner::Player& player = run.player();
    HoppyMotion motion{.footing = hoppys_footing(playhead),
                       .rise = static_cast<float>(player.vy()),
                       .lean = static_cast<float>(player.lean(run.tuning())),
                       .rolling = player.rolling() || player.diving()};
    if (player.airborne()) {
        motion.flight = hoppys_flight(playhead, motion.footing);
        motion.super_jump = player.super_flight();
    }
    if (run.ship()) {
        add_ship_motion(playhead, motion);
    }
    if (run.caught()) {
        // The stumble becomes a tumble, which ends sitting on the floor.
        const float since_caught = playhead.seconds_since_caught();
        motion.rolling = since_caught > trips_at && since_caught < sits_at;
        motion.floored = since_caught >= sits_at;
    } else if (run.encounter()) {
        motion.look_at = {0, 3, run.tuning().boss_z};
    }
    return motion;
}

}  // namespace present
