#include "sim/runner/ship/branch.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace runner {
namespace {

constexpr int most_unpushed = 99'999;  // Keeps a push's points inside an int, whatever the perks and tuning.
constexpr int highest_multiplier = 20;
/// Commits in one payment. Otherwise they would compound for one who never pushes and lets every boss retreat.
constexpr int most_interest = 100;

}  // namespace

int Branch::multiplier_limit(const Tuning& tuning, const Traits& traits) {
    return std::clamp(tuning.multiplier_max + static_cast<int>(traits[Trait::multiplier_limit]), 1, highest_multiplier);
}

void Branch::add(int commits, Tallies& tallies) {
    const int change = std::clamp(commits, -unpushed_, most_unpushed - unpushed_);
    unpushed_ += change;
    tallies.commits_lost -= std::min(change, 0);
}

void Branch::add_interest(double share, Tallies& tallies) {
    add(std::min(static_cast<int>(unpushed_ * share), most_interest), tallies);
}

void Branch::bank(const Tuning& tuning, int commits, Stop& stop, Ledger& ledger, Events& events) {
    const int points = commits * multiplier_ * tuning.commit_points;
    unpushed_ -= commits;
    stop.pushed += commits;
    ledger.tallies.commits_pushed += commits;
    ledger.tallies.best_push = std::max(ledger.tallies.best_push, points);
    ledger.score.note_multiplier(multiplier_);
    events.push_back(Pushed{commits, multiplier_, points});
    if (points > 0) {
        ledger.award(points, Bonus::push, events);
    }
}

void Branch::push(const Tuning& tuning, Route& route, Ledger& ledger, Events& events) {
    bank(tuning, unpushed_, route.here(), ledger, events);
    multiplier_ = std::clamp(1 + static_cast<int>(route.traits()[Trait::multiplier_kept]), 1, multiplier_);
}

void Branch::raise_multiplier(const Tuning& tuning, const Traits& traits, int steps) {
    multiplier_ = std::clamp(multiplier_ + steps, 1, multiplier_limit(tuning, traits));
}

int Branch::spill(const Traits& traits, Tallies& tallies, Events& events) {
    const int lost = unpushed_ - static_cast<int>(unpushed_ * core::saturate(traits[Trait::kept_on_hit]));
    add(-lost, tallies);
    events.push_back(CommitsSpilled{lost, std::exchange(multiplier_, 1)});
    return lost;
}

}  // namespace runner
