// Decides how hard a pad shakes. It hears the blows of both places, and knows nothing of devices.
#pragma once

#include <utility>

#include "platform/input.hpp"
#include "scenes/runner/drive/listeners.hpp"

namespace scenes {

class Haptics {
public:
    /// It also hears a Rumble itself, which is how a setting is tried out.
    explicit Haptics(core::EventBus& bus);

    /// The strongest since the last call.
    platform::Rumble take() { return std::exchange(strongest_, {}); }

private:
    void feel(platform::Rumble rumble);

    platform::Rumble strongest_;
    Listeners listeners_;
};

}  // namespace scenes
