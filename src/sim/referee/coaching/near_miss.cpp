#include "sim/referee/coaching/near_miss.hpp"

#include <utility>

namespace referee {

DodgeSpotter::Dodges DodgeSpotter::watch(const runner::Run& run) {
    hindsight_.remember(run.player().hurtbox(run.tuning()));
    // A shield is worth keeping, but there is no daring in a dodge when nothing could have hurt.
    const bool at_risk = run.protection().value_or(runner::Block::shield) == runner::Block::shield;
    const auto earlier = std::exchange(passing_, {});
    Dodges dodges;
    for (const runner::Hazard& hazard : run.track().hazards) {
        if (hazard.spent || run.state() != runner::State::running) {
            continue;
        }
        const Passing* known = std::ranges::find(earlier, hazard.id, &Passing::id);
        const bool was_close = known != earlier.end() && known->near_miss;
        if (!hazard.passed) {
            const std::optional<runner::Box> box = hazard.hitbox(run.elapsed());
            passing_.push_back(
                {hazard.id, was_close || (at_risk && box && hindsight_.touched(*box, near_miss_margin))});
        } else if (known != earlier.end()) {
            dodges.push_back({hazard.shape, was_close});
        }
    }
    return dodges;
}

}  // namespace referee
