#include "present/runner/drive/run_driver.hpp"

#include "present/runner/drive/deeds.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "sim/region/events.hpp"
#include "sim/region/records/deeds.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/replay/playback.hpp"

namespace present {
namespace {

/// In seconds; 0 for most events.
double hit_stop_for(const runner::Event& event) {
    if (std::holds_alternative<runner::DamageTaken>(event)) {
        return 0.09;
    }
    const auto* blocked = std::get_if<runner::DamageBlocked>(&event);
    return blocked != nullptr && blocked->reason == runner::Block::shield ? 0.05 : 0;
}

/// One that has yet to be played names only its mode, and its board goes by the version and the packs too.
runner::Replay played_under(const runner::Rulebook& rules, runner::Replay replay) {
    replay.claims.ruleset = rules.ruleset;
    replay.claims.packs = rules.packs;
    if (!rules.packs.empty()) {
        replay.claims.content = fingerprint(rules.catalog);
    }
    return replay;
}

}  // namespace

RunDriver::RunDriver(const Services& services, const RunRequest& request)
    : services_(&services),
      playhead_(runner::run_at_end(services.rules_for(request.so_far), request.so_far, events_)),
      recorder_(services.state, services.bus, played_under(run().rules(), request.so_far), services.clock),
      stats_(services.bus, playhead_.run),
      skill_(services.autopilot.value_or(referee::Skill::perfect)),
      runs_on_(run().tick() == 0 && run().phase() == runner::Phase::stage_clear) {
    if (runs_on_) {
        recorder_.supersede();
    }
    playhead_.comfort = services.settings().comfort;
    recorder_.mark(services.marks_under(run().rules()));
    if (services.autopilot) {
        toggle_autopilot();
    }
}

void RunDriver::begin() {
    services_->bus.publish(recording::TickReached{run().tick()});
    publish_credit();
    if (!runs_on_ && !run().progress() && !recorder_.replay().marks.has(runner::Mark::practice)) {
        region::Events story_events;
        services_->story.begin_run(story_events);
        services_->bus.publish_all(story_events);
    }
    if (run().tick() > 0) {
        services_->bus.publish(PlayheadCut{&run()});
    }
    publish();
}

bool RunDriver::credited() const {
    return !autopilot_ && !recorder_.replay().marks.has(runner::Mark::practice);
}

/// A track can be built to hand out any deed, so none on one counts toward a mission or a quest.
void RunDriver::publish_credit() const {
    services_->bus.publish(Credit{credited() && !run().progress()});
}

void RunDriver::press(const input::Press& press) {
    if (press.repeat) {
        return;
    }
    if (press.is(input::Action::pause)) {
        set_paused(!run().paused());
    } else if (press.is(input::Action::toggle_autopilot)) {
        toggle_autopilot();
    } else {
        latch_.press(press);
    }
}

void RunDriver::toggle_autopilot() {
    if (autopilot_) {
        autopilot_.reset();
    } else if (run().state() == runner::State::running) {
        autopilot_.emplace(run().tuning(), skill_, run().seed());
        recorder_.mark({runner::Mark::autopilot});
    }
    publish_credit();
}

void RunDriver::set_paused(bool paused) {
    if (paused != run().paused()) {
        latch_.clear();
        playhead_.run.set_paused(paused, events_);
        publish();
    }
}

void RunDriver::advance(double seconds) {
    playhead_.comfort = services_->settings().comfort;
    if (seconds >= StepClock::stall_seconds && run().controls_enabled() && !autopilot_) {
        set_paused(true);
    }
    if (run().paused() || run().state() == runner::State::finished) {
        return;
    }
    for (int due = clock_.advance(seconds * playhead_.comfort.speed()); due > 0 && !recorder_.result(); --due) {
        step();
    }
    playhead_.lag = clock_.lag();
}

void RunDriver::close() {
    if (run().released()) {
        set_paused(false);
    }
    while (run().state() != runner::State::finished && (run().caught() || run().released())) {
        step();
    }
    if (unsaved_) {
        recorder_.abandon(run());
        settle_career();
    }
}

void RunDriver::settle_career() {
    unsaved_ = false;
    if (const saves::Career share = stats_.take(run(), recorder_.replay().marks); share != saves::Career{}) {
        services_->state.add_to_career(share);
    }
}

void RunDriver::step() {
    runner::Input input = latch_.take();
    if (autopilot_) {
        // The autopilot never skips, but whoever is watching may.
        const bool skip = input.skip || input.jump;
        input = autopilot_->decide(referee::look_at(run()));
        input.skip = skip;
    }
    if (playhead_.comfort.assists() && run().controls_enabled()) {
        recorder_.mark({runner::Mark::assisted});
    }
    playhead_.advance([&](runner::Run& stepped) { recorder_.step(stepped, input, events_); });
    unsaved_ = run().elapsed() > 0;
    for (const runner::Event& event : events_) {
        // A track keeps time with its song.
        clock_.hit_stop(run().progress() ? 0 : hit_stop_for(event));
    }
    services_->bus.publish(recording::TickReached{run().tick()});
    stats_.watch(playhead_, events_, credited());
    if (run().state() == runner::State::finished) {
        services_->bus.publish(Feat{region::deed::daily_run, recorder_.replay().day.empty() || runs_on_ ? 0 : 1});
        settle_career();
    }
    publish();
}

void RunDriver::publish() {
    services_->bus.publish(RunShown{&run()});
    recorder_.publish(run().tick(), events_);
    events_.clear();
}

}  // namespace present
