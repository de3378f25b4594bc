// Decides how hard a pad rumbles. It listens for hits in the Corridor and in regions, and knows nothing of devices.
#pragma once

#include <utility>

#include "engine/core/listeners.hpp"
#include "engine/input/input.hpp"

namespace present {

class Haptics {
public:
    /// It also hears a Rumble itself, which is how a setting is tried out.
    explicit Haptics(core::EventBus& bus);

    /// The strongest since the last call.
    input::Rumble take() { return std::exchange(strongest_, {}); }

private:
    void feel(input::Rumble rumble);

    input::Rumble strongest_;
    core::Listeners listeners_;
};

}  // namespace present
