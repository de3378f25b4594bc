// What there is to teach in Ship It, and when. Each tip falls due shortly before it is needed, which is worked out from
// what is on the track, so a pack's content is taught too. It draws nothing and remembers nothing.
#pragma once

#include "engine/input/input.hpp"
#include "sim/runner/run.hpp"

namespace present {

struct Tip {
    std::string id;  ///< As `saves::GameState::learn` keeps it.
    std::string text;
    input::Actions presses;  ///< That it calls for, if any.
    bool urgent = false;     ///< It is about something that is coming now, and not about play in general.
};

/// The most pressing first, whether or not they have been learnt. The run must be of Ship It, or on a track.
std::vector<Tip> tips_due(const runner::Run& run);

}  // namespace present
