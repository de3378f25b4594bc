// The folder of replays, where each is called after its run's id. Every file there is listed, but only those of
// RecordedRuns are ever removed. GameState owns the one shelf.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "data/replays/replay_file.hpp"
#include "data/saves/save_status.hpp"

namespace saves {

/// The replays that the game itself has put on this shelf, oldest first. A name cannot tell them from a friend's,
/// whose game names its files in the same way.
struct RecordedRuns {
    std::vector<std::string> ids;
};

class ReplayLibrary {
public:
    /// How many are kept besides those of the boards.
    static constexpr int spare_capacity = 20;

    /// With an empty path it lives in memory.
    explicit ReplayLibrary(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    SaveStatus write(const std::string& id, const runner::Replay& replay);
    /// Of those `recorded` and not `wanted`, removes the oldest beyond `spare_capacity`, and takes them off the list.
    void prune(RecordedRuns& recorded, const std::set<std::string>& wanted);

    /// Latest first. It opens no file, so it is quick with thousands.
    std::vector<std::string> ids() const;
    /// Not verified. One that cannot be read is empty but for its name.
    runner::Replay peek(const std::string& id) const;
    /// Verifies it. Throws core::InputError if it is missing or refused.
    runner::Replay open(const std::string& id, const runner::Rulebook& rules) const;

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path path_of(const std::string& id) const;

    std::filesystem::path folder_;
    std::map<std::string, runner::Replay> in_memory_;
};

}  // namespace saves
