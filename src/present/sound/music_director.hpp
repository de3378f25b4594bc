// Decides what the music should be doing: which song, how loud, how fast, how full and how tense. It hears each
// Route, RunShown, PlayheadShown, the rules' events, the run's result and a region's SoundScene. It knows nothing of
// devices, and copies what it needs of a rulebook, since it outlives them. Seconds.
#pragma once

#include <optional>
#include <vector>

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/scene.hpp"
#include "present/region/sound_scene.hpp"
#include "present/sound/clean_streak.hpp"
#include "present/sound/ship_mix.hpp"
#include "present/sound/track_clock.hpp"

namespace present {

class MusicDirector {
public:
    /// `rules` are Classic's. They serve until a run is shown, which brings its own.
    MusicDirector(core::EventBus& bus, const runner::Rulebook& rules);

    /// `stage_index` is where a run there opens.
    void enter(Place place, int stage_index = 1);
    /// Adds to the clean streak, and gives the step of the chord that answers it. None if this row has been counted.
    std::optional<int> dodge();
    void update(float seconds);

    SongId song() const;
    /// There while the song must keep time with a run on a track.
    std::optional<audio::Timeline> timeline() const;
    /// Whether the song should come in on a beat, as a turn of the run, or fade in.
    bool enters_on_beat() const { return mood_.on_beat; }
    int layers() const;
    float decibels() const;
    /// In semitones: the part of the pitch that holds steady, and that notes played over the music must follow.
    float transposition() const;
    float pitch() const;
    float tension() const;

private:
    /// All of it ends with its scene.
    struct Mood {
        SongId song = SongId::hub;
        bool on_beat = false;
        std::optional<CleanStreak> streak;  ///< Only in a run. Without one, every layer plays.
        MusicMix mix;
        bool on_track = false;  ///< Nothing but a catch bends a track's song.
        bool in_time = false;   ///< Its run is still going.
        bool between_stages = false;
        bool paused = false;
        bool pursued = false;
        bool nitro = false;
        bool over = false;
        bool quitting = false;
        bool by_night = false;  ///< In a region.
        std::optional<float> since_catch;
        float since_defeat = core::long_ago;
        DangerLevel danger = DangerLevel::none;
        float since_danger = core::long_ago;  ///< Since it was last as great as that.
        float at_peace = 0;  ///< The decibels of a region's music when there is no danger, or the editor's.
    };

    void hear_stages();
    void learn(const runner::Rulebook& rules);
    SongId song_of_stage(int stage_index) const;
    void catch_up(const runner::Run& run);
    void follow(const runner::Run& run);
    void follow_track(const runner::Run& run);
    void follow(const SoundScene& scene);

    // These three are of the latest rulebook.
    runner::Mode mode_ = runner::Mode::classic;
    runner::Tuning tuning_;
    std::vector<SongId> stage_songs_;

    bool run_shown_ = false;  ///< In this scene.
    TrackClock clock_;
    SongId stage_song_ = SongId::drive;  ///< Of the latest stage, which game over goes back to.
    Mood mood_;
    core::Listeners listeners_;
};

}  // namespace present
