#include "present/sound/music_director.hpp"

#include "data/recording/run_result.hpp"
#include "engine/audio/synth/signal.hpp"
#include "engine/core/blend.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "sim/region/events.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

/// How long the music takes to run down after a catch, like a tape.
constexpr float run_down_seconds = 1.6f;
/// How long a fight's music outlasts it, so that it does not come and go between one monster and the next.
constexpr float danger_lingers = 2;

bool shows_a_run(Place place) {
    return place == Place::runner_game || place == Place::tutorial || place == Place::replay || place == Place::show_me;
}

Track track_of(Place place, Track playing) {
    switch (place) {
        case Place::runner_menu: return playing == Track::release ? playing : Track::drive;
        case Place::region:
        case Place::lab: return Track::meadow;
        default: return Track::hub;
    }
}

Track track_of_stage(const runner::Catalog& catalog, int stage_index) {
    return place_track(runner::stage_place(catalog, stage_index).music);
}

}  // namespace

MusicDirector::MusicDirector(core::EventBus& bus, const runner::Rulebook& rules)
    : classic_(&rules), rules_(&rules), listeners_(bus) {
    hear_stages();
    listeners_.on<Route>([this](const Route& route) {
        enter(route.place, route.request ? route.request->so_far.setup.stage_index : 1);
    });
    listeners_.on<RunShown>([this](const RunShown& shown) { follow(*shown.run); });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) { catch_up(*cut.run); });
    listeners_.on<runner::DamageTaken>([this](const auto&) { mood_.streak = CleanStreak(); });
    listeners_.on<runner::BossDefeated>([this](const auto&) { mood_.since_defeat = 0; });
    listeners_.on<runner::PausedChanged>([this](const auto& now) { mood_.paused = now.paused; });
    listeners_.on<runner::PursuitAlert>(
        [this](const auto& alert) { mood_.pursued = alert.kind != runner::Alert::clear; });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& got) { mood_.nitro |= got.kind == runner::PowerUp::nitro; });
    listeners_.on<runner::PowerUpExpired>(
        [this](const auto& lost) { mood_.nitro &= lost.kind != runner::PowerUp::nitro; });
    listeners_.on<runner::Caught>(
        [this](const auto&) { mood_ = {.track = mood_.track, .streak = CleanStreak(), .since_catch = 0}; });
    listeners_.on<recording::RunResult>([this](const recording::RunResult& result) {
        mood_ = {.track = result.summary.shipped() ? Track::release : stage_track_, .over = true};
    });
    listeners_.on<SoundScene>([this](const SoundScene& scene) { follow(scene); });
    listeners_.on<region::HeroFell>([this](const auto&) { mood_.since_catch = 0; });
    listeners_.on<region::HeroWoke>([this](const auto&) { mood_ = {.track = mood_.track}; });
}

/// The boss's music thins out when it has gone, and the next place's opens at its doorway. Ship It's places and bosses
/// do not follow from a stage's number, so `follow` reads them from the run.
void MusicDirector::hear_stages() {
    const auto in_classic = [this](auto listener) {
        return [this, listener](const auto& event) {
            if (rules_->mode() == runner::Mode::classic) {
                listener(event);
            }
        };
    };
    listeners_.on<runner::StageStarted>(in_classic([this](const runner::StageStarted& stage) {
        stage_track_ = track_of_stage(rules_->catalog, stage.index);
        mood_.track = stage_track_;
        mood_.on_beat = true;
        mood_.between_stages = false;
    }));
    listeners_.on<runner::BossIntro>(in_classic([this](const runner::BossIntro&) {
        mood_.track = Track::boss;
        mood_.on_beat = true;
    }));
    listeners_.on<runner::StageCleared>(
        in_classic([this](const runner::StageCleared&) { mood_.between_stages = true; }));
}

void MusicDirector::follow(const runner::Run& run) {
    rules_ = &run.rules();
    if (!run.ship() || mood_.over) {
        return;
    }
    stage_track_ = place_track(run.place().music);
    if (const Track wanted = ship_track(run); wanted != mood_.track) {
        mood_.track = wanted;
        mood_.on_beat = run.tick() > 0;
    }
    mood_.mix = ship_mix(run);
    mood_.between_stages = run.phase() == runner::Phase::stage_clear;
}

/// A run does not record its streak, so it is known only if there has been no hit at all.
void MusicDirector::catch_up(const runner::Run& run) {
    stage_track_ = place_track(run.place().music);
    const Track classic_track = run.reached_boss() ? Track::boss : stage_track_;
    mood_ = {.track = run.ship() ? ship_track(run) : classic_track,
             .streak = CleanStreak(run.tallies().hits_taken == 0 ? run.tallies().hazards_dodged : 0),
             .between_stages = run.phase() == runner::Phase::stage_clear,
             .paused = mood_.paused,
             .pursued = run.health().pursued(),
             .nitro = run.effect(runner::PowerUp::nitro).active};
    follow(run);
}

std::optional<int> MusicDirector::dodge() {
    if (!mood_.streak || !mood_.streak->dodge()) {
        return std::nullopt;
    }
    return mood_.streak->chord_step();
}

void MusicDirector::enter(Place place, int stage_index) {
    rules_ = classic_;
    if (shows_a_run(place)) {
        // A run announces its stage only after its intro, which already shows the place.
        stage_track_ = track_of_stage(rules_->catalog, stage_index);
        mood_ = {.track = stage_track_, .streak = CleanStreak()};
        return;
    }
    const bool quitting = place == Place::quit;
    mood_ = {.track = quitting ? mood_.track : track_of(place, mood_.track), .quitting = quitting};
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

int MusicDirector::layers() const {
    if (mood_.between_stages) {
        return 0;
    }
    return mood_.streak ? std::clamp(mood_.streak->layers(), mood_.mix.least_layers, mood_.mix.most_layers)
                        : audio::top_layer;
}

float MusicDirector::tension() const {
    const bool fighting = mood_.danger == DangerLevel::fight || mood_.danger == DangerLevel::enraged_guardian;
    return mood_.pursued || fighting ? 1 : mood_.mix.tension;
}

void MusicDirector::update(float seconds) {
    if (mood_.paused) {
        return;
    }
    mood_.since_defeat += seconds;
    mood_.since_danger += seconds;
    if (mood_.streak) {
        mood_.streak->update(seconds);
    }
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
    if ((mood_.over && mood_.track != Track::release) || mood_.between_stages) {
        return -7;
    }
    return mood_.danger == DangerLevel::none ? mood_.at_peace : 0;
}

float MusicDirector::transposition() const {
    return mood_.nitro ? 2 : mood_.mix.semitones;
}

float MusicDirector::pitch() const {
    constexpr float slowest = 0.55f;
    if (mood_.since_catch) {
        return core::mix(1.0f, slowest, core::saturate(*mood_.since_catch / run_down_seconds));
    }
    const auto time_factor = static_cast<float>(runner::defeat_time_factor(rules_->tuning, mood_.since_defeat));
    return core::mix(slowest, 1.0f, time_factor) * audio::pitch_ratio(transposition());
}

}  // namespace present
