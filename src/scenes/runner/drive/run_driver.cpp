#include "scenes/runner/drive/run_driver.hpp"

#include "scenes/deeds.hpp"

namespace scenes {
namespace {

/// In seconds; 0 for most events.
double hit_stop_for(const runner::Event& event) {
    if (std::holds_alternative<runner::DamageTaken>(event)) {
        return 0.09;
    }
    const auto* blocked = std::get_if<runner::DamageBlocked>(&event);
    return blocked != nullptr && blocked->reason == runner::Block::shield ? 0.05 : 0;
}

}  // namespace

RunDriver::RunDriver(const Services& services, const runner::RunSetup& setup)
    : bus_(services.bus),
      playhead_(runner::Run(*services.rules, setup, events_)),
      recorder_(*services.state, *services.bus, setup),
      skill_(services.autopilot.value_or(referee::Skill::perfect)) {
    if (services.rules_modified) {
        recorder_.mark_unranked();
    }
    if (services.autopilot) {
        toggle_autopilot();
    }
}

void RunDriver::begin() {
    bus_->publish(AutopilotChanged{autopilot_on()});
    publish();
}

void RunDriver::press(const platform::Press& press) {
    if (press.repeat) {
        return;
    }
    if (press.is(platform::Action::pause)) {
        set_paused(!run().paused());
    } else if (press.is(platform::Action::toggle_autopilot)) {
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
        recorder_.mark_unranked();
    }
    bus_->publish(AutopilotChanged{autopilot_on()});
}

void RunDriver::set_paused(bool paused) {
    if (paused != run().paused()) {
        latch_.clear();
        playhead_.run.set_paused(paused, events_);
        publish();
    }
}

void RunDriver::advance(double seconds) {
    if (seconds >= StepClock::stall_seconds && run().controls_enabled() && !autopilot_) {
        set_paused(true);
    }
    if (run().paused() || run().state() == runner::State::finished) {
        return;
    }
    for (int due = clock_.advance(seconds); due > 0; --due) {
        step();
    }
    playhead_.lag = clock_.lag();
}

void RunDriver::finish_catch() {
    while (run().state() == runner::State::caught) {
        step();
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
    playhead_.before = playhead_.run;
    playhead_.run.step(input, events_);
    playhead_.last_stride = run().pace().step_distance();
    playhead_.covered += playhead_.last_stride;
    for (const runner::Event& event : events_) {
        clock_.hit_stop(hit_stop_for(event));
    }
    publish();
}

void RunDriver::publish() {
    recorder_.publish(run().tick(), events_);
    events_.clear();
}

}  // namespace scenes
