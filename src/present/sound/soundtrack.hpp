// Plays all of the game's music and effects. It outlives the scenes and only listens to them: to the run and its
// events, footfalls, menus, routes and results. It needs an audio::Device. Times are in seconds.
#pragma once

#include <functional>
#include <map>

#include "engine/audio/output/effects_bus.hpp"
#include "engine/audio/output/music_bus.hpp"
#include "present/sound/cues.hpp"
#include "present/sound/music_director.hpp"
#include "present/sound/region/region_cues.hpp"
#include "present/sound/track_cues.hpp"

namespace present {

struct SoundLibrary {
    std::function<audio::Score(SongId)> arrange;  ///< Called once for a song, when it is first wanted.
    std::vector<audio::Effect> effects;
};

SoundLibrary game_library();

class Soundtrack {
public:
    Soundtrack(core::EventBus& bus, const runner::Rulebook& rules, SoundLibrary library = game_library());

    /// For one that is made after the route to `place` was taken.
    void join_in(Place place) { director_.enter(place); }
    void set_volumes(const saves::Settings& settings);
    /// Once a frame, after the scene's update.
    void update(float seconds);

    audio::EffectsBus& effects() { return effects_; }

private:
    void hear_run();
    void hear_screens();
    void play(const Cue& cue);
    float semitones_of(const Cue& cue) const;
    const audio::Score& score_of(SongId song);

    std::function<audio::Score(SongId)> arrange_;
    std::map<SongId, audio::Score> scores_;
    audio::MusicBus music_;
    audio::EffectsBus effects_;
    MusicDirector director_;
    CueSheet sheet_;
    RegionCues region_cues_;
    TrackCues track_cues_;
    bool result_heard_ = false;
    core::Listeners listeners_;
};

}  // namespace present
