// Decides what the music should be doing: which track, how loud, how fast and how tense. It hears each Route,
// the rules' events, the run's result and a region's SoundScene, and knows nothing of devices. Times are in seconds.
#pragma once

#include <optional>

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/scene.hpp"
#include "present/region/sound_scene.hpp"

namespace present {

enum class Track : std::uint8_t { hub, run, boss, meadow };

class MusicDirector {
public:
    MusicDirector(core::EventBus& bus, const runner::Tuning& tuning);

    void enter(Place place);
    void update(float seconds);

    Track track() const;
    float decibels() const;
    float pitch() const;
    float tension() const;

private:
    /// All of it ends with its scene.
    struct Mood {
        Track track = Track::hub;
        bool paused = false;
        bool pursued = false;
        bool nitro = false;
        bool over = false;
        bool quitting = false;
        std::optional<float> since_catch;
        float since_defeat = core::long_ago;
        DangerLevel danger = DangerLevel::none;
        float since_danger = core::long_ago;  ///< Since it was last as great as that.
        float at_peace = 0;                   ///< The decibels of a region's music when there is no danger.
    };

    void follow(const SoundScene& scene);

    const runner::Tuning* tuning_;
    Mood mood_;
    core::Listeners listeners_;
};

}  // namespace present
