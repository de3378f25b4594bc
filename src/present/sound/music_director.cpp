#include "present/sound/music_director.hpp"

#include <utility>

#include "data/recording/run_result.hpp"
#include "engine/audio/synth/signal.hpp"
#include "engine/core/blend.hpp"
#include "present/editor/preview/playtest_ended.hpp"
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
/// The editor's music is heard for an hour at a time, under sounds that are quiet themselves.
constexpr float editor_decibels = -7;

bool shows_a_run(Place place) {
    return place == Place::runner_game || place == Place::tutorial || place == Place::replay || place == Place::show_me;
}

SongId song_of(Place place, SongId playing) {
    switch (place) {
        case Place::runner_menu: return playing == SongId::release ? playing : SongId::drive;
        case Place::region:
        case Place::lab: return SongId::meadow;
        case Place::tracks_menu: return SongId::tracks_menu;
        case Place::editor: return SongId::editor;
        default: return SongId::hub;
    }
}

}  // namespace

MusicDirector::MusicDirector(core::EventBus& bus, const runner::Rulebook& rules) : listeners_(bus) {
    learn(rules);
    hear_stages();
    listeners_.on<Route>([this](const Route& route) {
        enter(route.place, route.request ? route.request->so_far.setup.stage_index : 1);
    });
    listeners_.on<RunShown>([this](const RunShown& shown) { follow(*shown.run); });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) { catch_up(*cut.run); });
    listeners_.on<PlayheadShown>([this](const PlayheadShown& shown) { clock_.show(*shown.playhead); });
    listeners_.on<PlaytestEnded>([this](const auto&) { enter(Place::editor); });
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
        [this](const auto&) { mood_ = {.song = mood_.song, .streak = CleanStreak(), .since_catch = 0}; });
    listeners_.on<recording::RunResult>([this](const recording::RunResult& result) {
        mood_ = {.song = result.summary.shipped() ? SongId::release : stage_song_, .over = true};
    });
    listeners_.on<SoundScene>([this](const SoundScene& scene) { follow(scene); });
    listeners_.on<region::HeroFell>([this](const auto&) { mood_.since_catch = 0; });
    listeners_.on<region::HeroWoke>([this](const auto&) { mood_ = {.song = mood_.song}; });
}

/// The boss's music thins out when it has gone, and the next place's opens at its doorway. Ship It's places and bosses
/// do not follow from a stage's number, so `follow` reads them from the run.
void MusicDirector::hear_stages() {
    const auto in_classic = [this](auto listener) {
        return [this, listener](const auto& event) {
            if (mode_ == runner::Mode::classic) {
                listener(event);
            }
        };
    };
    listeners_.on<runner::StageStarted>(in_classic([this](const runner::StageStarted& stage) {
        stage_song_ = song_of_stage(stage.index);
        mood_.song = stage_song_;
        mood_.on_beat = true;
        mood_.between_stages = false;
    }));
    listeners_.on<runner::BossIntro>(in_classic([this](const runner::BossIntro&) {
        mood_.song = SongId::boss;
        mood_.on_beat = true;
    }));
    listeners_.on<runner::StageCleared>(
        in_classic([this](const runner::StageCleared&) { mood_.between_stages = true; }));
}

void MusicDirector::learn(const runner::Rulebook& rules) {
    mode_ = rules.mode();
    tuning_ = rules.tuning;
    // Ship It and tracks name their places, and a menu that follows them needs Classic's order.
    if (mode_ == runner::Mode::classic || stage_songs_.empty()) {
        stage_songs_.resize(std::max(runner::stage_place_count(rules.catalog), 1));
        for (int index = 0; index < std::ssize(stage_songs_); ++index) {
            stage_songs_[index] = place_song(runner::stage_place(rules.catalog, index + 1).music);
        }
    }
}

SongId MusicDirector::song_of_stage(int stage_index) const {
    return stage_songs_[std::max(stage_index - 1, 0) % stage_songs_.size()];
}

void MusicDirector::follow(const runner::Run& run) {
    if (!std::exchange(run_shown_, true)) {
        learn(run.rules());
        // The route was answered from the rules before these, and a pack may have changed since.
        if (!run.ship() && !run.reached_boss()) {
            mood_.song = stage_song_ = place_song(run.place().music);
        }
    }
    if (run.progress()) {
        follow_track(run);
        return;
    }
    if (!run.ship() || mood_.over) {
        return;
    }
    stage_song_ = place_song(run.place().music);
    if (const SongId wanted = ship_song(run); wanted != mood_.song) {
        mood_.song = wanted;
        mood_.on_beat = run.tick() > 0;
    }
    mood_.mix = ship_mix(run);
    mood_.between_stages = run.phase() == runner::Phase::stage_clear;
}

/// All of it is read from the run, so a restart needs no route.
void MusicDirector::follow_track(const runner::Run& run) {
    stage_song_ = track_song(run.progress()->layout()->def().music);
    const bool going = run.state() == runner::State::running;
    if (going && (!mood_.in_time || run.tick() == 0)) {
        mood_ = {.streak = mood_.streak.value_or(CleanStreak())};
    }
    mood_.song = stage_song_;
    mood_.on_track = true;
    mood_.in_time = going;
    mood_.pursued = going && run.health().pursued();
    mood_.mix = track_mix(run);
}

/// A run does not record its streak, so it is known only if there has been no hit at all.
void MusicDirector::catch_up(const runner::Run& run) {
    stage_song_ = place_song(run.place().music);
    const SongId classic_song = run.reached_boss() ? SongId::boss : stage_song_;
    mood_ = {.song = run.ship() ? ship_song(run) : classic_song,
             .streak = CleanStreak(run.tallies().hits_taken == 0 ? run.tallies().hazards_dodged : 0),
             .between_stages = run.phase() == runner::Phase::stage_clear,
             .paused = mood_.paused,
             .pursued = run.health().pursued(),
             .nitro = run.effect(runner::PowerUp::nitro).active};
    clock_.cut(run);
    follow(run);
}

std::optional<int> MusicDirector::dodge() {
    if (!mood_.streak || !mood_.streak->dodge()) {
        return std::nullopt;
    }
    return mood_.streak->chord_step();
}

void MusicDirector::enter(Place place, int stage_index) {
    mode_ = runner::Mode::classic;
    run_shown_ = false;
    clock_ = {};
    if (shows_a_run(place)) {
        // A run announces its stage only after its intro, which already shows the place.
        stage_song_ = song_of_stage(stage_index);
        mood_ = {.song = stage_song_, .streak = CleanStreak()};
        return;
    }
    const bool quitting = place == Place::quit;
    mood_ = {.song = quitting ? mood_.song : song_of(place, mood_.song), .quitting = quitting};
    mood_.at_peace = place == Place::editor ? editor_decibels : 0;
}

/// The music leaves room for the wildlife, more so at night, and for talk. Credits have it to themselves.
void MusicDirector::follow(const SoundScene& scene) {
    if (scene.danger >= mood_.danger || mood_.since_danger > danger_lingers) {
        mood_.danger = scene.danger;
        mood_.since_danger = 0;
    }
    const float night = core::ramp(std::abs(scene.hour - 12.5f), 6.5f, 8.5f);
    mood_.at_peace = scene.line != nullptr ? -8 : core::mix(-3.0f, -8.0f, night);
    mood_.song = region_song(scene.music);
    mood_.by_night = night > 0.5f;
    if (scene.credits) {
        mood_ = {.song = SongId::warm};
    }
}

SongId MusicDirector::song() const {
    return mood_.danger >= DangerLevel::guardian ? SongId::boss : mood_.song;
}

std::optional<audio::Timeline> MusicDirector::timeline() const {
    return mood_.in_time ? std::optional(clock_.timeline()) : std::nullopt;
}

int MusicDirector::layers() const {
    if (mood_.between_stages || (mood_.by_night && mood_.danger == DangerLevel::none)) {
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
    clock_.update(seconds);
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
    if (mood_.in_time) {
        // A replay that is hurried through packs more notes into each second.
        constexpr float each_doubling = -4;
        return each_doubling * std::log2(std::max(static_cast<float>(clock_.timeline().speed), 1.0f));
    }
    if (mood_.paused) {
        return -12;
    }
    if ((mood_.over && (mood_.song != SongId::release || mode_ == runner::Mode::track)) || mood_.between_stages) {
        return -7;
    }
    return mood_.danger == DangerLevel::none ? mood_.at_peace : 0;
}

float MusicDirector::transposition() const {
    return mood_.nitro && !mood_.on_track ? 2 : mood_.mix.semitones;
}

float MusicDirector::pitch() const {
    constexpr float slowest = 0.55f;
    if (mood_.since_catch) {
        return core::mix(1.0f, slowest, core::saturate(*mood_.since_catch / run_down_seconds));
    }
    if (mood_.on_track) {
        return 1;
    }
    const auto time_factor = static_cast<float>(runner::defeat_time_factor(tuning_, mood_.since_defeat));
    return core::mix(slowest, 1.0f, time_factor) * audio::pitch_ratio(transposition());
}

}  // namespace present
