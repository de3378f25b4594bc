// The sounds of what surrounds a run on a track: the medal that it wins, and the edits that made it. The Soundtrack
// owns it. Hears MedalWon and EditorSound, and knows nothing of devices. Seconds.
#pragma once

#include <functional>

#include "engine/core/listeners.hpp"
#include "present/sound/cue.hpp"

namespace present {

class TrackCues {
public:
    /// A fast drag crosses a line of the grid in every frame, which would be a buzz.
    static constexpr float between_snaps = 0.06f;

    TrackCues(core::EventBus& bus, std::function<void(const Cue&)> play);

    void update(float seconds) { since_snap_ += seconds; }

private:
    std::function<void(const Cue&)> play_;
    float since_snap_ = between_snaps;
    core::Listeners listeners_;
};

}  // namespace present
