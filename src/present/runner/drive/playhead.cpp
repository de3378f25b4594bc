#include "present/runner/drive/playhead.hpp"

#include "data/recording/run_recorder.hpp"
#include "engine/core/blend.hpp"
#include "present/runner/drive/run_shown.hpp"

namespace present {
namespace {

double braking_seconds(const runner::Tuning& tuning) {
    return std::min(1.6, tuning.release_seconds.seconds / 2);
}

}  // namespace

gfx::vec3 Playhead::hero() const {
    const auto feet = [](const runner::Run& of) { return gfx::vec3(of.player().x(), of.player().y(), 0); };
    gfx::vec3 between = glm::mix(feet(run), feet(before), lag);
    const double longest_slide = run.tuning().lane_width / run.tuning().lane_change_time.ticks;
    if (run.player().wraps() && std::abs(run.player().x() - before.player().x()) > 1.5 * longest_slide) {
        between.x = feet(run).x;
    }
    return between;
}

double Playhead::scrolled() const {
    const double braked = braking();
    return covered - last_stride * lag - run.pace().speed() * braking_seconds(run.tuning()) * braked * braked / 2;
}

float Playhead::speed() const {
    return static_cast<float>(run.pace().speed()) * (1 - braking());
}

float Playhead::braking() const {
    if (!run.released()) {
        return 0;
    }
    // The last tick is never shown whole.
    const double stops_at = core::to_seconds(run.tuning().release_seconds.ticks - 1);
    const double now = seconds(run.stage().phase_clock);
    const bool finished = run.state() == runner::State::finished;
    return finished ? 1 : static_cast<float>(core::ramp(now, stops_at - braking_seconds(run.tuning()), stops_at));
}

gfx::vec3 Playhead::place_of(const runner::Hazard& hazard) const {
    const auto& earlier = before.track().hazards;
    const runner::Hazard* was = std::ranges::find(earlier, hazard.id, &runner::Hazard::id);
    return glm::mix(to_vec(hazard.foot), to_vec(was == earlier.end() ? hazard.foot : was->foot), lag);
}

gfx::vec3 Playhead::place_of(const runner::Pickup& pickup) const {
    return to_vec(pickup.centre) - gfx::vec3(0, 0, last_stride * lag);
}

float Playhead::z_of(double z, double speed) const {
    return static_cast<float>(z - (last_stride + speed * core::tick_seconds) * lag);
}

float Playhead::seconds(core::Ticks clock) const {
    return static_cast<float>(std::max(clock - lag, 0.0) * core::tick_seconds);
}

float Playhead::intro_progress() const {
    const runner::Intro& intro = run.intro();
    return intro.playing() ? seconds(intro.clock()) / static_cast<float>(core::to_seconds(intro.length())) : 0;
}

float Playhead::cinematic_progress() const {
    if (cinematic_mode() == runner::CinematicMode::none) {
        return 0;
    }
    const runner::Cinematic& cinematic = run.encounter()->cinematic();
    return seconds(cinematic.clock()) / static_cast<float>(core::to_seconds(cinematic.length()));
}

runner::CinematicMode Playhead::cinematic_mode() const {
    return run.encounter() ? run.encounter()->cinematic().mode() : runner::CinematicMode::none;
}

float Playhead::time_factor() const {
    return run.encounter() ? static_cast<float>(run.encounter()->cinematic().time_factor(run.tuning())) : 1;
}

void publish_unrecorded(core::EventBus& bus, const Playhead& playhead, const runner::Events& events) {
    bus.publish(recording::TickReached{playhead.run.tick()});
    bus.publish(RunShown{&playhead.run});
    for (const runner::Event& event : events) {
        bus.publish(event);
    }
}

}  // namespace present
