// What the game remembers about the player between visits. GameState keeps it in save.json.
#pragma once

#include <optional>
#include <string>

#include "data/replays/player_name.hpp"
#include "sim/region/progress.hpp"

namespace saves {

struct Profile {
    std::string player_name{replays::default_name};  ///< The last name entered, which new scores carry until renamed.
    std::optional<region::Progress> progress;        ///< Empty until some has been saved.
};

}  // namespace saves
