// The game's saved data in a folder of the disk, as the desktop keeps it.
#pragma once

#include "data/saves/game_state.hpp"
#include "system/files/folder_store.hpp"

namespace support {

inline saves::GameState saved_in(const std::filesystem::path& folder, saves::Notices::Listener listener = {}) {
    return saves::GameState(files::folder_store(folder), std::move(listener));
}

}  // namespace support
