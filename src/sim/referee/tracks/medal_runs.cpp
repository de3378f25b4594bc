#include "sim/referee/tracks/medal_runs.hpp"

#include <fmt/core.h>

#include "sim/referee/proof/run_proof.hpp"
#include "sim/referee/tracks/fixes.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace referee {

MedalRuns::MedalRuns(const runner::Rulebook& rules, runner::SharedTrack track, bool bots)
    : rules_(&rules), track_(std::move(track)), bots_(bots) {
    if (!track_->def().author_run.empty()) {
        begin(std::nullopt);
    } else if (bots_) {
        begin(Skill::human);
    }
}

void MedalRuns::begin(std::optional<Skill> skill) {
    skill_ = skill;
    events_.clear();
    run_.emplace(*rules_, runner::RunSetup{.track = {track_}}, events_);
    if (skill) {
        pilot_.emplace(rules_->tuning, *skill, run_->seed());
    }
}

int MedalRuns::step() {
    const std::vector<runner::TimedInput>& presses = track_->def().author_run;
    runner::Input input;
    if (skill_) {
        input = pilot_->decide(look_at(*run_));
    } else if (next_press_ < presses.size() && presses[next_press_].tick == run_->tick()) {
        input = presses[next_press_++].input;
    }
    events_.clear();
    run_->step(input, events_);
    const int work = skill_ == Skill::expert ? 6 : 1;
    if (skill_ == Skill::human) {
        note_hit();
    }
    if (fault_ || run_->caught() || run_->state() == runner::State::finished) {
        end_run();
    }
    return work;
}

void MedalRuns::note_hit() {
    if (std::ranges::none_of(events_, [](const runner::Event& event) { return harm_in(event).has_value(); })) {
        return;
    }
    const Ticks now = run_->elapsed();
    const runner::TrackDef& track = track_->def();
    const auto distance = [&](int item) {
        return std::max({track_->timing(item).from - now, now - track_->timing(item).until, 0});
    };
    int nearest = -1;
    for (const runner::ItemKind kind : {runner::ItemKind::hazard, runner::ItemKind::deck, runner::ItemKind::boss}) {
        for (const int item : track_->items_of(kind)) {
            nearest = nearest < 0 || distance(item) < distance(nearest) ? item : nearest;
        }
    }
    fault_ = {nearest, now,
              fmt::format("A bot with a person's reflexes was hit at the {}, by a way that looked safe.",
                          item_name(rules_->catalog, track.items[nearest])),
              removal(rules_->catalog, track, nearest)};
}

void MedalRuns::end_run() {
    const runner::Summary summary = run_->summary();
    const std::optional<std::int64_t> score = summary.finished ? std::optional(summary.score) : std::nullopt;
    run_.reset();
    if (!skill_) {
        medals_.author = score;
        if (bots_) {
            begin(Skill::human);
        }
    } else if (skill_ == Skill::expert) {
        medals_.gold = std::max(score, medals_.silver);
    } else if (!fault_) {
        medals_.silver = score;
        begin(Skill::expert);
    }
}

}  // namespace referee
