#include "sim/referee/sight.hpp"

#include "sim/runner/run.hpp"

namespace referee {
namespace {

Ticks invulnerable_for(const runner::Run& run) {
    const runner::Pace& pace = run.pace();
    const Ticks nitro =
        pace.nitro_left() > 0 ? pace.nitro_left() + run.tuning().nitro_ease_seconds.ticks : pace.nitro_ease_left();
    return std::max({nitro, run.effect(runner::PowerUp::lgtm).remaining, run.health().iframes_left()});
}

/// The z of the furthest thing that can be seen.
double limit_of_view(const runner::Run& run) {
    double limit = run.tuning().spawn_horizon_z;
    for (const runner::Hazard& hazard : run.track().hazards) {
        const bool solid = -hazard.foot.z > run.pace().speed() * see_through_seconds;
        if (solid && !hazard.shot && screens_the_view(*hazard.shape)) {
            limit = std::max(limit, hazard.far_z());
        }
    }
    return limit;
}

void see_warnings(const runner::Tuning& tuning, const runner::Encounter& encounter, Sight& sight) {
    for (const runner::AnnouncedAttack& announced : encounter.attacks()) {
        if (!announced.committed()) {
            continue;
        }
        const runner::Attack& attack = announced.attack;
        for (const runner::Shot& shot : attack.shots) {
            const runner::TickSpan passing{attack.enter - announced.age, attack.exit - announced.age};
            sight.warnings.push_back(
                {-announced.id, shot.impact_box(tuning), passing, announced.age - attack.commit_at});
        }
    }
}

}  // namespace

Sight look_at(const runner::Run& run) {
    Sight sight{
        .in_control = run.controls_enabled(),
        .player = run.player(),
        .pace = run.pace(),
        .elapsed = run.elapsed(),
        .invulnerable_for = invulnerable_for(run),
    };
    const double horizon = limit_of_view(run);
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (!hazard.shot && !hazard.spent && !hazard.passed && hazard.near_z() >= horizon) {
            sight.hazards.push_back({hazard.id, hazard.shape, hazard.foot});
        }
    }
    const auto& encounter = run.encounter();
    for (const runner::Pickup& pickup : run.track().pickups) {
        if (pickup.centre.z >= horizon && pickup.centre.z < 0) {
            const bool resisted = pickup.is_tool() && encounter && !encounter->accepts(pickup.tool);
            sight.pickups.push_back({pickup.id, pickup.centre, pickup.is_tool(), resisted});
        }
    }
    if (encounter) {
        see_warnings(run.tuning(), *encounter, sight);
    }
    return sight;
}

}  // namespace referee
