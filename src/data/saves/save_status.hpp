// Whether saved data reached the disk, and if not, why.
#pragma once

#include <string>

namespace saves {

/// The numbers appear in a run's result as `leaderboard_error`.
enum class SaveError { none = 0, write_failed = 1, newer_version = 2, unreadable = 3 };

struct SaveStatus {
    SaveError error = SaveError::none;
    std::string message;  ///< Names the file and the cause, in words for the player.

    bool ok() const { return error == SaveError::none; }
};

}  // namespace saves
