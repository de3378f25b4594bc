#include "sim/referee/balance/fork_study.hpp"

#include <set>

#include "sim/referee/autopilot.hpp"

namespace referee {
namespace {

bool is_over(const runner::Run& run) {
    return run.caught() || run.released();
}

/// Plays for as long as the run is, or is not, at a fork.
void play_while(runner::Run& run, bool at_fork, Policy policy = {}) {
    Autopilot pilot(run.tuning(), Skill::expert, run.seed(), policy);
    runner::Events events;
    while (!is_over(run) && run.ship()->fork.has_value() == at_fork) {
        events.clear();
        run.step(pilot.decide(look_at(run)), events);
    }
}

std::int64_t score_through(runner::Run run, int lane) {
    play_while(run, true, {.door = lane});
    while (!is_over(run)) {
        play_while(run, run.ship()->fork.has_value());
    }
    return run.score().points();
}

}  // namespace

std::vector<ForkOutcomes> study_forks(const runner::Rulebook& rules, const runner::RunSetup& setup) {
    runner::Events events;
    runner::Run run(rules, setup, events);
    std::vector<ForkOutcomes> forks;
    for (play_while(run, false); !is_over(run); play_while(run, false)) {
        ForkOutcomes& outcomes = forks.emplace_back();
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            outcomes[lane] = {run.ship()->fork->doors[lane], score_through(run, lane)};
        }
        play_while(run, true);
    }
    return forks;
}

void add_to_records(const std::vector<ForkOutcomes>& forks, std::vector<PerkRecord>& records) {
    std::set<int> offered;
    std::pair<std::int64_t, int> widest_lead{-1, -1};  // And its perk.
    for (const ForkOutcomes& fork : forks) {
        const DoorOutcome& best = *std::ranges::max_element(fork, {}, &DoorOutcome::score);
        std::int64_t lead = 0;
        for (const DoorOutcome& outcome : fork) {
            lead += best.score - outcome.score;
            if (const int perk = outcome.door.perk; perk >= 0) {
                offered.insert(perk);
                ++records[perk].forks_offered;
                records[perk].forks_won += &outcome == &best ? 1 : 0;
            }
        }
        widest_lead = std::max(widest_lead, {lead, best.door.perk});
    }
    for (const int perk : offered) {
        ++records[perk].runs_offered;
        records[perk].runs_won += perk == widest_lead.second ? 1 : 0;
    }
}

}  // namespace referee
