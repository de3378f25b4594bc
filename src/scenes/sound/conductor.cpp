#include "scenes/sound/conductor.hpp"

#include "audio/synth/signal.hpp"
#include "core/blend.hpp"
#include "storage/run_result.hpp"

namespace scenes {
namespace {

/// How long the music takes to run down after a catch, like a tape.
constexpr float run_down_seconds = 1.6f;

Track track_of(Place place) {
    switch (place) {
        case Place::runner_menu:
        case Place::runner_game: return Track::run;
        case Place::region:
        case Place::lab: return Track::meadow;
        default: return Track::hub;
    }
}

}  // namespace

Conductor::Conductor(core::EventBus& bus, const runner::Tuning& tuning) : tuning_(&tuning), listeners_(bus) {
    listeners_.on<Route>([this](const Route& route) {
        const bool quitting = route.place == Place::quit;
        mood_ = {.track = quitting ? mood_.track : track_of(route.place), .quitting = quitting};
    });
    listeners_.on<runner::BossIntro>([this](const auto&) { mood_.track = Track::boss; });
    listeners_.on<runner::StageCleared>([this](const auto&) { mood_.track = Track::run; });
    listeners_.on<runner::BossDefeated>([this](const auto&) { mood_.since_defeat = 0; });
    listeners_.on<runner::PausedChanged>([this](const auto& now) { mood_.paused = now.paused; });
    listeners_.on<runner::PursuitAlert>(
        [this](const auto& alert) { mood_.pursued = alert.kind != runner::Alert::clear; });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& got) { mood_.nitro |= got.kind == runner::PowerUp::nitro; });
    listeners_.on<runner::PowerUpExpired>(
        [this](const auto& lost) { mood_.nitro &= lost.kind != runner::PowerUp::nitro; });
    listeners_.on<runner::Caught>([this](const auto&) { mood_ = {.track = mood_.track, .since_catch = 0}; });
    listeners_.on<storage::RunResult>([this](const auto&) { mood_ = {.track = Track::run, .over = true}; });
}

void Conductor::update(float seconds) {
    if (mood_.paused) {
        return;
    }
    mood_.since_defeat += seconds;
    if (mood_.since_catch) {
        *mood_.since_catch += seconds;
    }
}

float Conductor::decibels() const {
    if (mood_.quitting) {
        return -60;
    }
    if (mood_.since_catch) {
        return -24 * core::ramp(*mood_.since_catch, run_down_seconds / 2, run_down_seconds * 1.5f);
    }
    if (mood_.paused) {
        return -12;
    }
    return mood_.over ? -7 : 0;
}

float Conductor::pitch() const {
    constexpr float slowest = 0.55f;
    if (mood_.since_catch) {
        return core::mix(1.0f, slowest, core::saturate(*mood_.since_catch / run_down_seconds));
    }
    const auto time_factor = static_cast<float>(runner::defeat_time_factor(*tuning_, mood_.since_defeat));
    // A whole tone leads to a key that keeps four of the effects' five notes.
    return core::mix(slowest, 1.0f, time_factor) * audio::pitch_ratio(mood_.nitro ? 2 : 0);
}

}  // namespace scenes
