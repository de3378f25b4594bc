#include "sim/referee/sight.hpp"

#include <utility>

#include "sim/runner/run.hpp"

namespace referee {
namespace {

Ticks invulnerable_for(const runner::Run& run) {
    const runner::Pace& pace = run.pace();
    const Ticks nitro =
        pace.nitro_left() > 0 ? pace.nitro_left() + run.tuning().nitro_ease_seconds.ticks : pace.nitro_ease_left();
    return std::max({nitro, run.effect(runner::PowerUp::lgtm).remaining, run.health().iframes_left()});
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
                {-announced.id, shot.impact_box(tuning), passing, announced.age - attack.commit_at, shot.shape});
        }
    }
}

void see_ship(const runner::Run& run, const View& view, ShipSight& sight) {
    const runner::Ship& ship = *run.ship();
    const runner::Track& track = run.track();
    const double horizon = run.tuning().spawn_horizon_z;
    for (runner::Deck deck : track.decks) {
        if (const double limit = view.limit(deck.lanes); deck.near_z > limit) {
            deck.far_height = deck.height_at(limit);
            deck.length = std::min(deck.length, deck.near_z - limit);
            sight.decks.push_back(deck);
        }
    }
    if (track.set_piece && track.set_piece->near_z >= horizon) {
        sight.set_piece = track.set_piece;
        // One whose end is out of sight is taken to go on, or a long jump near the horizon would seem to fall short.
        constexpr double far_beyond = 3;
        sight.set_piece->far_z = track.set_piece->far_z < horizon ? far_beyond * horizon : track.set_piece->far_z;
    }
    for (const runner::Trail& trail : track.trails) {
        if (const int shown = view.commits_shown(trail); shown > trail.next) {
            sight.trails.push_back(see_trail(trail, shown));
        }
    }
    for (const runner::Gate& gate : track.gates) {
        if (!sight.gate && !gate.passed && gate.z >= view.limit(runner::lane_bits(gate.lane))) {
            sight.gate = gate;
        }
    }
    // The HUD repeats the doors from the start.
    sight.fork = ship.fork;
    for (int lane = 0; ship.fork && lane < runner::lane_count; ++lane) {
        const int perk = ship.fork->doors[lane].perk;
        sight.door_ranks[lane] = perk < 0 ? 0 : run.rules().catalog.perks[perk].rank;
    }
    sight.target = ship.duel ? ship.duel->target() : 0;
    sight.stage_index = run.stage().index;
    sight.stage_left = run.stage().target - run.stage().distance;
    sight.multiplier = ship.branch.multiplier();
    sight.pursued = run.health().pursued();
    sight.traits = ship.traits();
}

}  // namespace

View::View(const runner::Rulebook& rules, const runner::Track& track, double speed)
    : lane_width_(rules.tuning.lane_width) {
    limits_.fill(rules.tuning.spawn_horizon_z);
    for (const runner::Hazard& hazard : track.hazards) {
        const double front = hazard.foot.z + hazard.stretch / 2;
        const bool solid = -front > (speed + hazard.speed) * see_through_seconds;
        if (!solid || hazard.shot || hazard.face || !hazard.shown() || !screens_the_view(*hazard.shape)) {
            continue;
        }
        const bool narrow = hazard.shape->lane_span == 1 && rules.mode() != runner::Mode::classic;
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            if (!narrow || runner::has_lane(hazard.lanes, lane)) {
                limits_[lane] = std::max(limits_[lane], front - hazard.shape->depth / 2);
            }
        }
    }
}

double View::limit(runner::LaneMask lanes) const {
    double furthest = 0;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        furthest = runner::has_lane(lanes, lane) ? std::min(furthest, limits_[lane]) : furthest;
    }
    return furthest;
}

bool View::shows(const runner::Point& point) const {
    return point.z >= limits_[runner::nearest_lane(lane_width_, point.x)];
}

int View::commits_shown(const runner::Trail& trail) const {
    int count = trail.next;
    while (count < trail.commits.size() && shows(trail.centre_of(count))) {
        ++count;
    }
    return count;
}

void SeenTrail::cut_to(int count) {
    while (trail.commits.size() > count) {
        trail.commits.pop_back();
    }
    presses.erase_if(
        [&](const runner::TimedPress& press) { return count == 0 || press.at.ticks > trail.commits.back().at; });
}

SeenTrail see_trail(const runner::Trail& trail, int commits_shown) {
    SeenTrail seen{trail};
    if (const runner::TrailDef* line = std::exchange(seen.trail.line, nullptr)) {
        for (const runner::TimedPress& press : line->presses) {
            seen.presses.push_back({press.at, trail.mirrored ? mirror_of(press.button) : press.button});
        }
    }
    seen.cut_to(commits_shown);
    return seen;
}

Sight look_at(const runner::Run& run) {
    Sight sight{
        .in_control = run.controls_enabled(),
        .player = run.player(),
        .pace = run.pace(),
        .elapsed = run.elapsed(),
        .invulnerable_for = invulnerable_for(run),
    };
    const View view(run.rules(), run.track(), run.pace().speed());
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (!hazard.shot && !hazard.spent && !hazard.passed && view.shows(hazard)) {
            sight.hazards.push_back({hazard.id, hazard.shape, hazard.foot, hazard.stretch, hazard.speed});
        }
    }
    const auto& encounter = run.encounter();
    for (const runner::Pickup& pickup : run.track().pickups) {
        if (view.shows(pickup.centre) && pickup.centre.z < 0) {
            const bool resisted = pickup.is_tool() && encounter && !encounter->accepts(pickup.tool);
            sight.pickups.push_back({pickup.id, pickup.centre, pickup.is_tool(), resisted,
                                     pickup.aim == runner::Aim::contested, pickup.aim != runner::Aim::sure});
        }
    }
    if (encounter) {
        see_warnings(run.tuning(), *encounter, sight);
    }
    if (run.ship()) {
        see_ship(run, view, sight.ship.emplace());
    }
    return sight;
}

}  // namespace referee
