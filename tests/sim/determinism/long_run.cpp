// Plays fifteen stages, then lets go until the catch, printing a readable outcome and the state's hash at each stage.
#include <iostream>

#include "sim/referee/autopilot.hpp"
#include "sim/runner/run.hpp"
#include "support/shipped_rules.hpp"

namespace {

void print_outcome(const runner::Run& run) {
    std::cout << "stage " << run.stage().index << ", tick " << run.tick() << ", score " << run.score().points()
              << ", hits " << run.tallies().hits_taken << ", hash " << std::hex << run.hash() << std::dec << '\n';
}

void play() {
    constexpr std::uint64_t seed = 2026;
    runner::Events events;
    runner::Run run(support::shipped_rules(), {.seed = seed, .intro = runner::IntroMode::full}, events);
    referee::Autopilot pilot(run.tuning(), referee::Skill::human, seed);
    while (run.state() != runner::State::finished) {
        const int stage = run.stage().index;
        events.clear();
        run.step(stage <= 15 ? pilot.decide(referee::look_at(run)) : runner::Input{}, events);
        if (run.stage().index != stage || run.state() == runner::State::finished) {
            print_outcome(run);
        }
    }
}

}  // namespace

int main() {
    try {
        play();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
