#include "present/sound/soundtrack.hpp"

#include "data/recording/run_recorder.hpp"
#include "engine/audio/score/tuning.hpp"
#include "engine/ui/menu.hpp"
#include "present/art/sound/effects.hpp"
#include "present/editor/preview/playtest_ended.hpp"
#include "present/runner/cast/footstep.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/drive/run_shown.hpp"
#include "sim/referee/coaching/near_miss.hpp"

namespace present {
namespace {

/// An effect longer than this is faded out when its scene or cinematic is left.
constexpr float lingering_seconds = 1;
/// Notes of the chord climb from here, e4.
constexpr int lowest_chord_note = 64;

/// The chord's bass, in the octave that is nearest to where effects are written.
int nearest_root(const audio::Chord& chord) {
    const double away = std::remainder(chord.keys.front() - art::sound::chord_effect_note, audio::octave);
    return art::sound::chord_effect_note + static_cast<int>(away);
}

Cue cue_for(const recording::RunResult& result) {
    if (!result.qualifies() || result.summary.mode == runner::Mode::track) {
        return result.summary.shipped() ? Cue{"shipped", "result"} : Cue{"game_over"};
    }
    return {"leaderboard", result.placement.rank == 1 ? "first" : ""};
}

}  // namespace

SoundLibrary game_library() {
    return {arrange_song, art::sound::all_effects()};
}

Soundtrack::Soundtrack(core::EventBus& bus, const runner::Rulebook& rules, SoundLibrary library)
    : arrange_(std::move(library.arrange)),
      effects_(std::move(library.effects)),
      director_(bus, rules),
      sheet_(rules.catalog),
      region_cues_(bus, [this](const Cue& cue) { play(cue); }),
      track_cues_(bus, [this](const Cue& cue) { play(cue); }),
      listeners_(bus) {
    hear_run();
    hear_screens();
}

void Soundtrack::hear_run() {
    listeners_.on<RunShown>([this](const RunShown& shown) { sheet_.follow(*shown.run); });
    listeners_.on<runner::Event>([this](const runner::Event& event) {
        for (const Cue& cue : sheet_.read(event)) {
            play(cue);
        }
    });
    listeners_.on<Footstep>([this](const Footstep& step) {
        play({"step", step.creature == Footstep::Of::hoppy ? "hoppy" : "deadline", sheet_.hero_pan()});
    });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        const std::optional<int> step = director_.dodge();
        if (!sheet_.hears_dodges()) {
            return;
        }
        if (step) {
            play(sheet_.dodge(*step));
        }
        if (dodge.near_miss) {
            play({"near_miss", {}, sheet_.hero_pan()});
        }
    });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) {
        sheet_.catch_up(*cut.run);
        effects_.dismiss(lingering_seconds);
    });
    listeners_.on<runner::PausedChanged>([this](const auto& now) { now.paused ? effects_.hold() : effects_.resume(); });
    listeners_.on<PlaytestEnded>([this](const auto&) { effects_.dismiss(lingering_seconds); });
    listeners_.on<runner::BossCinematicSkipped>([this](const auto&) { effects_.dismiss(lingering_seconds); });
}

void Soundtrack::hear_screens() {
    listeners_.on<ui::Response>([this](ui::Response response) {
        if (response != ui::Response::none) {
            play({"menu", response == ui::Response::moved ? "hover" : "confirm"});
        }
    });
    listeners_.on<Route>([this](const Route& route) {
        result_heard_ = false;
        effects_.dismiss(lingering_seconds);
        if (route.place != Place::quit) {
            play({"menu", "route"});
        }
    });
    listeners_.on<recording::RunResult>([this](const recording::RunResult& result) {
        result_heard_ = true;
        // The finish line has been heard, and a medal has a sound of its own.
        if (!result.summary.finished) {
            play(cue_for(result));
        }
    });
    // The board is saved once just before the result, and again when the player has given a name.
    listeners_.on<recording::LeaderboardSaved>([this](const auto&) {
        if (result_heard_) {
            play({"menu", "saved"});
        }
    });
}

void Soundtrack::play(const Cue& cue) {
    const audio::EffectsBus::Recording* recording = effects_.find(cue.name());
    if (recording == nullptr) {
        recording = effects_.find(cue.family);
    }
    if (recording != nullptr) {
        effects_.play(*recording, cue.pan, cue.decibels, semitones_of(cue));
        // The last part of a recording is its tail, which the music may cover.
        music_.duck(recording->role.duck, recording->seconds / 2);
    }
}

float Soundtrack::semitones_of(const Cue& cue) const {
    const audio::Chord* chord = cue.chord_step || cue.on_root ? music_.chord() : nullptr;
    if (chord == nullptr) {
        return cue.semitones;
    }
    const int note = cue.chord_step ? chord_note(*chord, lowest_chord_note, *cue.chord_step) : nearest_root(*chord);
    return cue.semitones + static_cast<float>(note - art::sound::chord_effect_note) + director_.transposition();
}

const audio::Score& Soundtrack::score_of(SongId song) {
    const auto known = scores_.find(song);
    return known != scores_.end() ? known->second : scores_.emplace(song, arrange_(song)).first->second;
}

void Soundtrack::set_volumes(const saves::Settings& settings) {
    // Squared, so that equal steps sound about equal.
    const auto gain = [&](int percent) {
        return std::pow(gfx::share(settings.master_volume * percent, 100 * 100), 2.0f);
    };
    music_.set_volume(gain(settings.music_volume));
    effects_.set_volume(gain(settings.effects_volume));
}

void Soundtrack::update(float seconds) {
    director_.update(seconds);
    region_cues_.update(seconds);
    track_cues_.update(seconds);
    using enum audio::MusicBus::Change;
    const audio::Score& score = score_of(director_.song());
    if (const std::optional<audio::Timeline> timeline = director_.timeline()) {
        music_.keep_time(score, *timeline);
    } else {
        music_.play(score, director_.enters_on_beat() ? on_beat : crossfade);
    }
    music_.set_layers(director_.layers());
    music_.set_level(director_.decibels());
    music_.set_pitch(director_.pitch());
    music_.set_tension(director_.tension());
    music_.update(seconds);
    effects_.set_key_shift(static_cast<float>(shift_into(score.key)) + director_.transposition());
    effects_.update(seconds);
}

}  // namespace present
