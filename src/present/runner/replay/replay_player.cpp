#include "present/runner/replay/replay_player.hpp"

#include "present/runner/drive/deeds.hpp"

namespace present {
namespace {

constexpr core::Ticks between_bookmarks = 60 * core::ticks_per_second;

int checkpoints_passed_in(const runner::Run& run) {
    return run.progress() ? run.progress()->checkpoints_passed() : 0;
}

}  // namespace

ReplayPlayer::ReplayPlayer(const Services& services, runner::Replay replay)
    : services_(&services),
      replay_(std::move(replay)),
      playback_(services.rules_for(replay_), replay_, events_),
      playhead_(playback_.run()) {
    playhead_.comfort = services.settings().comfort;
    find_chapters();
}

void ReplayPlayer::begin() {
    services_->bus.publish(Credit{false});
    publish_unrecorded(services_->bus, playhead_, events_);
}

void ReplayPlayer::load(runner::Replay replay, core::Ticks tick) {
    replay_ = std::move(replay);
    find_chapters();
    seek(tick);
}

void ReplayPlayer::find_chapters() {
    runner::Events ignored;
    runner::Playback scout(playhead_.run.rules(), replay_, ignored);
    bookmarks_ = {scout};
    chapters_ = {};
    std::pair<int, bool> chapter;
    while (!scout.done()) {
        const int hits_before = scout.run().tallies().hits_taken;
        const int checkpoints_before = checkpoints_passed_in(scout.run());
        scout.step(ignored);
        const runner::Run& run = scout.run();
        if (checkpoints_passed_in(run) > checkpoints_before) {
            chapters_.checkpoints.push_back(scout.tick());
            chapters_.turns.push_back(scout.tick());
        }
        const bool fighting = run.reached_boss();
        if (const std::pair now(run.stage().index, fighting); std::exchange(chapter, now) != now) {
            chapters_.turns.push_back(scout.tick());
            chapters_.fights.resize(chapters_.fights.size() + (fighting ? 1 : 0), {scout.tick(), 0});
        }
        if (fighting) {
            chapters_.fights.back().second = scout.tick();
        }
        if (run.tallies().hits_taken > hits_before) {
            chapters_.hits.push_back(scout.tick());
        }
        if (scout.tick() % between_bookmarks == 0) {
            bookmarks_.push_back(scout);
        }
    }
    chapters_.elapsed = scout.run().elapsed();
}

void ReplayPlayer::advance(double seconds, core::Ticks stop_at) {
    const auto stopped = [&] { return done() || tick() >= stop_at; };
    for (int due = clock_.advance(seconds); due > 0 && !stopped(); --due) {
        playback_.step(events_);
        playhead_.advance([this](runner::Run& run) { run = playback_.run(); });
        if (playhead_.run.tick() <= playhead_.before.tick()) {
            services_->bus.publish(PlayheadCut{&playhead_.run});
        }
        for (const referee::Dodge& dodge : spotter_.watch(playhead_.run)) {
            services_->bus.publish(dodge);
        }
        publish_unrecorded(services_->bus, playhead_, events_);
    }
    playhead_.lag = stopped() ? 0 : clock_.lag();
}

void ReplayPlayer::seek(core::Ticks tick) {
    const auto bookmark = static_cast<std::size_t>(std::max(tick, 0) / between_bookmarks);
    playback_ = bookmarks_[std::min(bookmark, bookmarks_.size() - 1)];
    playback_.skip_to(tick);
    playhead_.run = playback_.run();
    playhead_.before = playback_.run();
    spotter_ = {};
    services_->bus.publish(PlayheadCut{&playhead_.run});
}

}  // namespace present
