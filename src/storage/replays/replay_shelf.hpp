// The folder of replays, where each is called after its run's id. Files under any other name, such as a friend's, are
// listed and never removed. GameState owns the one shelf.
#pragma once

#include <map>
#include <set>

#include "storage/replays/replay_file.hpp"
#include "storage/save_status.hpp"

namespace storage {

class ReplayShelf {
public:
    /// How many are kept besides those of the boards.
    static constexpr int spare_capacity = 20;

    /// With an empty path it lives in memory.
    explicit ReplayShelf(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    SaveStatus write(const std::string& id, const runner::Replay& replay);
    /// Removes the oldest beyond `spare_capacity` of those that are not `wanted`.
    void prune(const std::set<std::string>& wanted);

    /// By id, and not verified. One that cannot be read is empty but for its name.
    std::map<std::string, runner::Replay> list() const;
    /// Verifies it. Throws core::InputError if it is missing or refused.
    runner::Replay open(const std::string& id, const runner::Rulebook& rules) const;

    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path path_of(const std::string& id) const;
    std::vector<std::string> ids() const;

    std::filesystem::path folder_;
    std::map<std::string, runner::Replay> in_memory_;
};

}  // namespace storage
