#include "present/sound/music_director.hpp"

#include "data/recording/run_result.hpp"
#include "engine/audio/synth/signal.hpp"
#include "engine/core/blend.hpp"
#include "present/runner/drive/playhead.hpp"
#include "sim/region/events.hpp"

namespace present {
namespace {

/// How long the music takes to run down after a catch, like a tape.
constexpr float run_down_seconds = 1.6f;
/// How long a fight's music outlasts it, so that it does not come and go between one monster and the next.
constexpr float danger_lingers = 2;

Track track_of(Place place) {
    switch (place) {
        case Place::runner_menu:
        case Place::tutorial:
        case Place::replay:
        case Place::show_me:
        case Place::runner_game: return Track::run;
        case Place::region:
        case Place::lab: return Track::meadow;
        default: return Track::hub;
    }
}

}  // namespace

MusicDirector::MusicDirector(core::EventBus& bus, const runner::Tuning& tuning) : tuning_(&tuning), listeners_(bus) {
    listeners_.on<Route>([this](const Route& route) { enter(route.place); });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) {
        mood_ = {.track = cut.run->encounter() ? Track::boss : Track::run,
                 .paused = mood_.paused,
                 .pursued = cut.run->health().pursued(),
                 .nitro = cut.run->effect(runner::PowerUp::nitro).active};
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
    listeners_.on<recording::RunResult>([this](const auto&) { mood_ = {.track = Track::run, .over = true}; });
    listeners_.on<SoundScene>([this](const SoundScene& scene) { follow(scene); });
    listeners_.on<region::HeroFell>([this](const auto&) { mood_.since_catch = 0; });
    listeners_.on<region::HeroWoke>([this](const auto&) { mood_ = {.track = mood_.track}; });
}

void MusicDirector::enter(Place place) {
    const bool quitting = place == Place::quit;
    mood_ = {.track = quitting ? mood_.track : track_of(place), .quitting = quitting};
}

/// The music leaves room for the wildlife, more so at night, and for talk.
void MusicDirector::follow(const SoundScene& scene) {
    if (scene.danger >= mood_.danger || mood_.since_danger > danger_lingers) {
        mood_.danger = scene.danger;
        mood_.since_danger = 0;
    }
    const float night = core::ramp(std::abs(scene.hour - 12.5f), 6.5f, 8.5f);
    mood_.at_peace = scene.line != nullptr ? -8 : core::mix(-3.0f, -8.0f, night);
}

Track MusicDirector::track() const {
    return mood_.danger >= DangerLevel::guardian ? Track::boss : mood_.track;
}

float MusicDirector::tension() const {
    return mood_.pursued || mood_.danger == DangerLevel::fight || mood_.danger == DangerLevel::enraged_guardian ? 1 : 0;
}

void MusicDirector::update(float seconds) {
    if (mood_.paused) {
        return;
    }
    mood_.since_defeat += seconds;
    mood_.since_danger += seconds;
    if (mood_.since_catch) {
        *mood_.since_catch += seconds;
    }
}

float MusicDirector::decibels() const {
    if (mood_.quitting) {
        return -60;
    }
    if (mood_.since_catch) {
        return -24 * core::ramp(*mood_.since_catch, run_down_seconds / 2, run_down_seconds * 1.5f);
    }
    if (mood_.paused) {
        return -12;
    }
    if (mood_.over) {
        return -7;
    }
    return mood_.danger == DangerLevel::none ? mood_.at_peace : 0;
}

float MusicDirector::pitch() const {
    constexpr float slowest = 0.55f;
    if (mood_.since_catch) {
        return core::mix(1.0f, slowest, core::saturate(*mood_.since_catch / run_down_seconds));
    }
    const auto time_factor = static_cast<float>(runner::defeat_time_factor(*tuning_, mood_.since_defeat));
    // A whole tone leads to a key that keeps four of the effects' five notes.
    return core::mix(slowest, 1.0f, time_factor) * audio::pitch_ratio(mood_.nitro ? 2 : 0);
}

}  // namespace present
