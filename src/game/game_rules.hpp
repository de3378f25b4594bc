// All that the game plays by, however it was loaded.
#pragma once

#include "sim/region/records/world_content.hpp"
#include "sim/runner/replay/replay.hpp"

namespace game {

struct GameRules {
    runner::Rulebook corridor;
    region::WorldContent content;
    runner::Marks marks;  ///< That every run has, because these are not the rules that were shipped.
};

}  // namespace game
