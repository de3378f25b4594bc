// What the game remembers about the player between visits. GameState keeps it in save.json.
#pragma once

#include <optional>
#include <string>

#include "region/progress.hpp"
#include "storage/player_name.hpp"

namespace storage {

struct Profile {
    std::string player_name{default_name};     ///< The last name entered, which new scores carry until renamed.
    std::optional<region::Progress> progress;  ///< Empty until some has been saved.
};

}  // namespace storage
