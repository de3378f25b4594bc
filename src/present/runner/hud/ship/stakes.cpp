#include "present/runner/hud/ship/stakes.hpp"

namespace present {
namespace {

runner::Branch branch_past_a_gate(const runner::Run& run) {
    const runner::Ship& ship = *run.ship();
    const int count = ship.trigger_counts[static_cast<std::size_t>(runner::Trigger::gate_passed)] + 1;
    runner::Branch branch = ship.branch;
    runner::Tallies uncounted;
    branch.raise_multiplier(run.tuning(), ship.traits(), 1);
    ship.route.for_each_modifier(run.rules().catalog, [&](const runner::ModifierDef& modifier) {
        for (const runner::TriggeredEffect& effect : modifier.effects) {
            if (effect.when != runner::Trigger::gate_passed || count % effect.every != 0) {
                continue;
            }
            if (effect.outcome == runner::Outcome::multiplier) {
                branch.raise_multiplier(run.tuning(), ship.traits(), static_cast<int>(effect.amount));
            } else if (effect.outcome == runner::Outcome::interest) {
                branch.add_interest(effect.amount, uncounted);
            } else if (effect.outcome == runner::Outcome::commits) {
                branch.add(static_cast<int>(effect.amount), uncounted);
            }
        }
    });
    return branch;
}

}  // namespace

float seconds_away(const runner::Run& run, double z, double speed) {
    return static_cast<float>(-z / std::max(run.pace().speed() + speed, 1.0));
}

int push_worth(const runner::Run& run) {
    const runner::Ship& ship = *run.ship();
    const int carried = ship.branch.unpushed();
    // A boss's defeat pushes with no gate to take its share.
    const double loss = run.encounter() ? 0 : core::saturate(ship.traits()[runner::Trait::push_loss]);
    return (carried - static_cast<int>(carried * loss)) * ship.branch.multiplier() * run.tuning().commit_points;
}

std::optional<GateOffer> next_gate_offer(const runner::Run& run) {
    const auto* gate = std::ranges::find(run.track().gates, false, &runner::Gate::passed);
    if (gate == run.track().gates.end()) {
        return std::nullopt;
    }
    return GateOffer{gate->lane, seconds_away(run, gate->z), branch_past_a_gate(run)};
}

}  // namespace present
