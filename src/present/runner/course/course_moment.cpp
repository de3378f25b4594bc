#include "present/runner/course/course_moment.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/blend.hpp"

namespace present {
namespace {

/// The run's clock stops at a catch, and the corridor slides on.
double coasted_since_catch(const runner::Run& run) {
    if (!run.caught()) {
        return 0;
    }
    runner::Pace pace(run.tuning(), 1, 0);
    pace.keep_speed(layout_of(run).def().speed);
    pace.set_gear(runner::Pace::Gear::stop);
    double coasted = 0;
    for (core::Ticks tick = 0; tick < run.ticks_since_caught(); ++tick) {
        pace.advance(run.tuning());
        coasted += pace.step_distance();
    }
    return coasted;
}

}  // namespace

double metres_along(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    return run.elapsed() * layout_of(run).stride() + coasted_since_catch(run) + playhead.scrolled() - playhead.covered;
}

float z_on_course(const Playhead& playhead, core::Ticks tick) {
    return static_cast<float>(metres_along(playhead) - tick * layout_of(playhead.run).stride());
}

float seconds_past(const Playhead& playhead, core::Ticks tick) {
    const runner::Run& run = playhead.run;
    const double lag = run.state() == runner::State::running ? playhead.lag : 0;
    return static_cast<float>((run.elapsed() - tick - lag) * core::tick_seconds);
}

float beat_pulse(const Playhead& playhead) {
    // Of a beat. It swells into each, which is gentler than a jump.
    constexpr float swelling = 0.12f;
    if (playhead.comfort.no_flashes || playhead.run.state() != runner::State::running) {
        return 0;
    }
    const auto tempo = static_cast<float>(runner::tempo_of(layout_of(playhead.run).def().music));
    const float phase = glm::fract(seconds_past(playhead, 0) * tempo / 60);
    const float left = 1 - core::ramp(phase, 0.0f, 1 - swelling);
    return std::max(left * left, core::smoothstep(core::ramp(phase, 1 - swelling, 1.0f)));
}

std::optional<VictoryLap> victory_lap(const Playhead& playhead) {
    // A boss that was only outlasted leaves less than this.
    constexpr core::Ticks shortest = core::to_ticks(1.5);
    const runner::Run& run = playhead.run;
    // In a run that has only just opened, no fight has ended.
    if (run.phase() != runner::Phase::run || run.stage().phase_clock >= run.tick()) {
        return std::nullopt;
    }
    const runner::TrackLayout& layout = layout_of(run);
    const core::Ticks from = run.elapsed() - run.stage().phase_clock;
    for (const int item : layout.items_of(runner::ItemKind::boss)) {
        const runner::TrackLayout::Timing fight = layout.timing(item);
        if (fight.from < from && from + shortest <= fight.until && run.elapsed() < fight.until) {
            return VictoryLap{seconds_past(playhead, from), -seconds_past(playhead, fight.until), from, fight.until};
        }
    }
    return std::nullopt;
}

bool road_is_clear_to_film(const runner::Run& run) {
    constexpr core::Ticks time_to_read = core::to_ticks(1.2);
    const runner::TrackLayout& layout = layout_of(run);
    const runner::Cinematic& cinematic = run.encounter()->cinematic();
    const core::Ticks began = run.elapsed() - cinematic.clock();
    const auto in_the_way = [&](int item) {
        return layout.timing(item).until > began &&
               layout.timing(item).from < began + cinematic.length() + time_to_read;
    };
    using enum runner::ItemKind;
    return std::ranges::none_of(std::array{hazard, deck, gate, set_piece}, [&](runner::ItemKind kind) {
        return std::ranges::any_of(layout.items_of(kind), in_the_way);
    });
}

}  // namespace present
