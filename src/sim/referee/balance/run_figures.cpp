#include "sim/referee/balance/run_figures.hpp"

#include <set>
#include <string>

#include "sim/referee/autopilot.hpp"

namespace referee {
namespace {

constexpr Ticks first_minute = 60 * core::ticks_per_second;

/// What the event shows, if it is of a kind that can be new.
std::string novelty_in(const runner::Event& event) {
    if (const auto* place = std::get_if<runner::PlaceEntered>(&event)) {
        return "place " + std::string(place->place);
    }
    if (const auto* piece = std::get_if<runner::SetPieceStarted>(&event)) {
        return "set piece " + std::string(piece->kind);
    }
    if (const auto* boss = std::get_if<runner::BossIntro>(&event)) {
        return "boss " + std::string(boss->kind);
    }
    const auto* fork = std::get_if<runner::ForkTaken>(&event);
    return fork != nullptr ? "perk " + std::string(fork->perk) : "";
}

class RunMeter {
public:
    /// Call before each step, with its input.
    void note_input(const runner::Run& run, runner::Input input) {
        const bool pressed = input != runner::Input{};
        figures_.later_presses += pressed && run.tick() >= first_minute ? 1 : 0;
        figures_.in_control += run.controls_enabled() ? 1 : 0;
        figures_.fighting += run.encounter() && run.encounter()->act() == runner::Encounter::Act::fight ? 1 : 0;
        if (pressed || !run.controls_enabled()) {
            figures_.idle += gap_ > idle_gap ? gap_ : 0;
            gap_ = 0;
        } else {
            ++gap_;
        }
    }

    void note_events(const runner::Run& run, const runner::Events& events) {
        for (const runner::Event& event : events) {
            if (const std::string shown = novelty_in(event); !shown.empty() && seen_.insert(shown).second) {
                last_news_ = run.tick();
            }
            if (figures_.first_commit == 0 && std::holds_alternative<runner::CommitCollected>(event)) {
                figures_.first_commit = run.tick();
            }
        }
        figures_.longest_without_news = std::max(figures_.longest_without_news, run.tick() - last_news_);
    }

    RunFigures finish(const runner::Run& run) {
        note_input(run, {});
        figures_.summary = run.summary();
        figures_.points_for_time = run.score().points() - run.score().bonus_total();
        figures_.fights = run.tallies().bosses_defeated + run.tallies().bosses_escaped;
        return figures_;
    }

private:
    RunFigures figures_;
    Ticks gap_ = 0;
    Ticks last_news_ = 0;
    std::set<std::string> seen_;
};

}  // namespace

RunFigures measure_run(const runner::Rulebook& rules, const runner::RunSetup& setup, Skill skill, Policy policy) {
    runner::Events events;
    runner::Run run(rules, setup, events);
    Autopilot pilot(rules.tuning, skill, setup.seed, policy);
    RunMeter meter;
    meter.note_events(run, events);
    while (!run.caught() && !run.released()) {
        const runner::Input input = pilot.decide(look_at(run));
        meter.note_input(run, input);
        events.clear();
        run.step(input, events);
        meter.note_events(run, events);
    }
    return meter.finish(run);
}

}  // namespace referee
