#include "present/runner/drive/run_stats.hpp"

#include <utility>

#include "present/runner/drive/deeds.hpp"
#include "sim/region/records/deeds.hpp"

namespace present {
namespace {

/// How many whole `unit`s a rising figure has just passed, as a multiple of that unit.
int units_passed(double before, double now, int unit) {
    return static_cast<int>(std::floor(now / unit) - std::floor(before / unit)) * unit;
}

}  // namespace

std::string codex_id(const runner::HazardDef& shape) {
    return "hazard/" + shape.kind + (shape.variant.empty() ? "" : "/" + shape.variant);
}

std::string codex_id(runner::PowerUp kind) {
    return "power_up/" + std::string(core::name_of(kind));
}

std::string codex_id(const runner::ToolDef& tool) {
    return "tool/" + tool.kind;
}

std::string codex_id(const runner::BossDef& boss) {
    return "boss/" + boss.kind;
}

std::string codex_id(const runner::SetPieceDef& piece) {
    return "set_piece/" + piece.id;
}

std::string perk_codex_id(const runner::ModifierDef& perk) {
    return "perk/" + perk.id;
}

std::string debt_codex_id(const runner::ModifierDef& debt) {
    return "debt/" + debt.id;
}

RunStats::RunStats(core::EventBus& bus, const runner::Run& start)
    // A stage that is retried from its boss has had a hit already.
    : bus_(&bus),
      hits_before_stage_(start.checkpoint_retry() ? -1 : start.tallies().hits_taken),
      counted_(start.tallies().releases > 0) {}

void RunStats::watch(const Playhead& playhead, const runner::Events& events, bool credited) {
    const std::optional<runner::Ship>& ship = playhead.run.ship();
    for (const referee::Dodge& dodge : spotter_.watch(playhead.run)) {
        if (!ship) {
            career_.totals[saves::figure::near_misses] += credited && dodge.near_miss ? 1 : 0;
        }
        bus_->publish(dodge);
    }
    tell_feats(playhead.before, playhead.run);
    if (!credited) {
        return;
    }
    meet(playhead.run);
    if (ship) {
        tally_ship(playhead.before.tallies(), playhead.run.tallies());
        meet_route(*ship, playhead.run.rules().catalog);
    } else {
        tally(playhead.before.tallies(), playhead.run.tallies(), events);
    }
}

void RunStats::tell_feats(const runner::Run& before, const runner::Run& now) {
    namespace deed = region::deed;
    // In fives, so that quests are not troubled on every tick.
    bus_->publish(Feat{deed::metres, units_passed(before.tallies().distance, now.tallies().distance, 5)});
    if (!now.ship()) {
        bus_->publish(Feat{deed::points, units_passed(before.score().exact(), now.score().exact(), 5)});
    }
    if (now.tallies().stages_cleared > before.tallies().stages_cleared &&
        std::exchange(hits_before_stage_, now.tallies().hits_taken) == now.tallies().hits_taken) {
        bus_->publish(Feat{deed::flawless_stage});
    }
}

void RunStats::tally(const runner::Tallies& before, const runner::Tallies& now, const runner::Events& events) {
    namespace figure = saves::figure;
    saves::Career::Figures& totals = career_.totals;
    totals[figure::ticks] += now.elapsed - before.elapsed;
    totals[figure::metres] += units_passed(before.distance, now.distance, 1);
    totals[figure::dodged] += now.hazards_dodged - before.hazards_dodged;
    totals[figure::power_ups] += now.power_ups - before.power_ups;
    totals[figure::hits] += now.hits_taken - before.hits_taken;
    totals[figure::escapes] += now.recoveries - before.recoveries;
    totals[figure::bosses_beaten] += now.bosses_defeated - before.bosses_defeated;
    for (const runner::Event& event : events) {
        if (const auto* did = std::get_if<runner::PlayerAction>(&event)) {
            using enum runner::Action;
            totals[figure::jumps] += did->action == jump || did->action == super_jump ? 1 : 0;
            totals[figure::rolls] += did->action == roll ? 1 : 0;
        }
    }
}

void RunStats::tally_ship(const runner::Tallies& before, const runner::Tallies& now) {
    namespace figure = saves::figure;
    saves::Career::Figures& totals = career_.totals;
    totals[figure::ship_ticks] += now.elapsed - before.elapsed;
    totals[figure::ship_hits] += now.hits_taken - before.hits_taken;
    totals[figure::ship_near_misses] += now.near_misses - before.near_misses;
    totals[figure::ship_bosses] += now.bosses_defeated - before.bosses_defeated;
    totals[figure::commits_pushed] += now.commits_pushed - before.commits_pushed;
    totals[figure::commits_lost] += now.commits_lost - before.commits_lost;
    totals[figure::whole_trails] += now.whole_trails - before.whole_trails;
    totals[figure::weak_points] += now.weak_point_hits - before.weak_point_hits;
    totals[figure::releases] += now.releases - before.releases;
}

/// A perk or a debt is met once it has been read on a door, whichever door is taken.
void RunStats::meet_route(const runner::Ship& ship, const runner::Catalog& catalog) {
    if (ship.set_piece != nullptr) {
        career_.met.insert(codex_id(*ship.set_piece));
    }
    if (!ship.fork) {
        return;
    }
    for (const runner::Door& door : ship.fork->doors) {
        if (door.perk >= 0) {
            career_.met.insert(perk_codex_id(catalog.perks[door.perk]));
        }
        if (door.debt >= 0) {
            career_.met.insert(debt_codex_id(catalog.debts[door.debt]));
        }
    }
}

void RunStats::meet(const runner::Run& run) {
    constexpr double close_z = -10;
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (!hazard.shot && !hazard.passed && hazard.foot.z > close_z) {
            career_.met.insert(codex_id(*hazard.shape));
        }
    }
    for (const runner::Pickup& pickup : run.track().pickups) {
        if (pickup.centre.z > close_z) {
            career_.met.insert(pickup.is_tool() ? codex_id(run.rules().catalog.tools[pickup.tool])
                                                : codex_id(pickup.power_up));
        }
    }
    if (run.encounter()) {
        career_.met.insert(codex_id(run.encounter()->boss()));
    }
}

void RunStats::set_ship_records(const runner::Run& run, runner::Marks marks) {
    namespace figure = saves::figure;
    career_.totals[figure::ship_runs] = std::exchange(counted_, true) ? 0 : 1;
    if (marks.empty() || marks == runner::Marks{runner::Mark::assisted}) {
        career_.beat(figure::ship_stage, run.stage().index);
        career_.beat(figure::severity, run.tallies().releases > 0 ? run.ship()->route.severity() : 0);
    }
    if (marks.empty()) {
        career_.beat(figure::ship_score, run.score().points());
        career_.beat(figure::push, run.tallies().best_push);
    }
}

saves::Career RunStats::take(const runner::Run& run, runner::Marks marks) {
    namespace figure = saves::figure;
    if (run.progress()) {
        const saves::Career seen{.met = std::exchange(career_, {}).met};
        return run.summary().finished ? seen : saves::Career();
    }
    if (career_.total(run.ship() ? figure::ship_ticks : figure::ticks) == 0) {
        return {};
    }
    if (run.ship()) {
        set_ship_records(run, marks);
        return std::exchange(career_, {});
    }
    career_.totals[figure::runs] = 1;
    if (marks.empty() || marks == runner::Marks{runner::Mark::assisted}) {
        career_.beat(figure::stage, run.stage().index);
        career_.beat(figure::boss, run.stage().index - (run.reached_boss() ? 0 : 1));
    }
    if (marks.empty()) {
        career_.beat(figure::score, run.score().points());
        career_.beat(figure::metres, std::llround(run.tallies().distance));
        career_.beat(figure::ticks, run.elapsed());
    }
    return std::exchange(career_, {});
}

}  // namespace present
