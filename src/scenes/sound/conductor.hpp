// Decides what the music should be doing: which track, how loud, how fast and how tense. It hears each Route,
// the rules' events and the run's result, and knows nothing of devices. Times are in seconds.
#pragma once

#include <optional>

#include "scenes/runner/drive/listeners.hpp"
#include "scenes/scene.hpp"

namespace scenes {

enum class Track : std::uint8_t { hub, run, boss, meadow };

class Conductor {
public:
    Conductor(core::EventBus& bus, const runner::Tuning& tuning);

    void update(float seconds);

    Track track() const { return mood_.track; }
    float decibels() const;
    float pitch() const;
    float tension() const { return mood_.pursued ? 1 : 0; }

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
        float since_defeat = long_ago;
    };

    const runner::Tuning* tuning_;
    Mood mood_;
    Listeners listeners_;
};

}  // namespace scenes
