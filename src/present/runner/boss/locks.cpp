#include "present/runner/boss/locks.hpp"

#include "engine/ui/ease.hpp"
#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

/// Clockwise from the top, it empties as the boss closes in.
void draw_lock_countdown(gfx::DrawList& list, const gfx::Transform& face, float progress) {
    constexpr float top = gfx::pi / 2;
    constexpr int sides = 20;
    const gfx::Transform dial = face.moved({0, 0.3, 0});
    draw_ring_arc(list.sprites, dial, {1.4, 1.88}, {0, gfx::turn}, gfx::faded(art::ink, 0.8f), sides);
    draw_ring_arc(list.sprites, dial, {1.47, 1.81}, {top, top + gfx::turn * (1 - progress)}, art::aim_green, sides);
}

}  // namespace

float race_progress(const runner::Tuning& tuning, double speed, float z) {
    return core::ramp(z, static_cast<float>(tuning.boss_tool_spawn_z),
                      static_cast<float>(-speed * tuning.race_lead.seconds));
}

void Locks::draw(gfx::DrawList& list, const DuelMoment& moment) const {
    const runner::Run& run = moment.playhead.run;
    const bool racing = run.encounter()->phase_def().rule == runner::FightRule::race;
    const double speed = run.pace().speed();
    for (const runner::Pickup& lock : run.track().pickups) {
        const gfx::vec3 place = moment.playhead.place_of(lock);
        const float progress = race_progress(run.tuning(), speed, place.z);
        const bool contested = lock.aim == runner::Aim::contested;
        // A pair of tools that an earlier phase dealt is no lock.
        const bool paired = std::ranges::count(run.track().pickups, lock.centre.z,
                                               [](const runner::Pickup& other) { return other.centre.z; }) > 1;
        const bool settled =
            racing && !paired && race_progress(run.tuning(), speed, static_cast<float>(lock.centre.z)) > 0.98f;
        const float size = (0.8f + 0.5f * core::ramp(-place.z, 18.0f, 60.0f)) * ui::ease_out_back(8 * progress) *
                           (1 - core::ramp(place.z, -1.5f, 0.6f));
        if (!lock.is_tool() || (!contested && !settled) || size <= 0) {
            continue;
        }
        const gfx::Transform face = list.facing_camera(place).scaled(size);
        if (contested) {
            draw_padlock(list, face, art::paper, 0);
            draw_lock_countdown(list, face, progress);
            draw_reach(list, moment, face * gfx::vec3(0, 1.5, 0), progress);
            continue;
        }
        const bool won = lock.aim == runner::Aim::weak;
        const float since = core::ramp(place.z, static_cast<float>(-speed * run.tuning().race_lead.seconds), 0.0f);
        const gfx::Color color = won ? art::aim_green : moment.accent;
        draw_padlock(list, face, color, won ? ui::ease_out_back(5 * since) : 0);
        // The loser's thread is whipped back, and the winner's holds.
        draw_reach(list, moment, face * gfx::vec3(0, 1.5, 0), won ? 1 - ui::ease_out(2 * since) : 1);
        if (!won) {
            list.add(pieces_.bars, face.scaled({ui::ease_out_back(6 * since) + vanishing, 1, 1}),
                     {.tint = color, .clarity = 8, .casts_shadow = false});
        }
        draw_springing_text(list, won ? "YOURS" : "TAKEN", face.moved({0, 2.4, 0.9}), 0.75f, color, 1.25f * since);
    }
}

void Locks::draw_padlock(gfx::DrawList& list, const gfx::Transform& face, gfx::Color color, float opened) const {
    const gfx::Material material{.tint = color, .clarity = 8, .casts_shadow = false};
    const gfx::vec3 hinge = art::shackle_hinge;
    list.add(pieces_.body, face, material);
    list.add(pieces_.shackle, face.moved(hinge + gfx::vec3(0, 0.2f * opened, 0)).rolled(0.75f * opened).moved(-hinge),
             material);
}

void Locks::draw_reach(gfx::DrawList& list, const DuelMoment& moment, gfx::vec3 lock, float reached) const {
    if (reached <= 0) {
        return;
    }
    // It is laid out at even steps across the picture, or it would seem to arrive long before it does.
    const float near = glm::distance(list.camera.position, moment.mouth);
    const float far = glm::distance(list.camera.position, lock);
    const auto thread = [&](float share) {
        const float seen = share * reached;
        const float along = seen * near / core::mix(far, near, seen);
        const float depth = core::mix(near, far, along) / near;
        const float wave = 0.12f * std::sin(16 * seen - 14 * moment.time) * std::sin(gfx::pi * share);
        return glm::mix(moment.mouth, lock, along) + gfx::vec3(0, depth * (3.2f * seen * (1 - seen) + wave), 0);
    };
    draw_ribbon(list, thread, 0.1f, art::ink);
    draw_ribbon(list, thread, 0.055f, moment.accent);
    const gfx::vec3 tip = thread(1);
    const gfx::vec3 heading =
        glm::normalize(tip - list.camera.position) - glm::normalize(thread(0.9f) - list.camera.position);
    const float angle = std::atan2(glm::dot(heading, list.camera.up()), glm::dot(heading, list.camera.right()));
    const float size = 0.024f * glm::distance(list.camera.position, tip);
    list.add(pieces_.claw, list.facing_camera(tip).rolled(angle).scaled(size),
             {.tint = moment.accent, .clarity = 8, .casts_shadow = false});
}

}  // namespace present
