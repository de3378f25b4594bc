#include "present/runner/drive/deed_runs.hpp"

#include "present/runner/drive/run_stats.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/region/records/deeds.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {

void DeedRuns::play(const runner::Rulebook& classic, const runner::Rulebook* ship) {
    constexpr core::Ticks longest_run = core::to_ticks(20 * 60);
    const bool of_ship = ship != nullptr && awaited(true);
    const auto seed = static_cast<std::uint64_t>(++runs_);
    runner::Events events;
    Playhead playhead(runner::Run(of_ship ? *ship : classic, {.seed = seed}, events));
    const runner::Run& run = playhead.run;
    RunStats stats(*bus_, run);
    referee::Autopilot pilot(run.tuning(), referee::Skill::human, seed);
    for (; awaited(of_ship) && run.state() != runner::State::finished && run.tick() < longest_run; ++ticks_) {
        playhead.advance([&](runner::Run& stepped) { stepped.step(pilot.decide(referee::look_at(stepped)), events); });
        stats.watch(playhead, events, false);
        for (const runner::Event& event : events) {
            bus_->publish(event);
        }
        events.clear();
    }
    // A daily run is only a seed, and a ghost only an earlier run.
    const double score = run.score().exact();
    bus_->publish(Feat{region::deed::daily_run});
    bus_->publish(Feat{region::deed::ghost_beaten, score > std::exchange(last_score_, score).value_or(score) ? 1 : 0});
}

bool DeedRuns::awaited(bool of_ship) const {
    return std::ranges::any_of(story_->content->quests, [&](const auto& entry) {
        const region::Step* step = region::current_step(entry.second, *story_->progress);
        return step != nullptr && step->kind == region::StepKind::deed &&
               (std::ranges::count(region::ship_deed_names, step->target) > 0) == of_ship;
    });
}

}  // namespace present
