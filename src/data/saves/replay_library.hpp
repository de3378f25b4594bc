// The folder of replays, where each is called after its run's id. Every file there is listed, but only those of
// RecordedRuns are ever removed. GameState owns the one library.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "data/replays/replay_file.hpp"
#include "data/saves/save_status.hpp"
#include "data/saves/store.hpp"

namespace saves {

/// The replays that the game itself has put in this library, oldest first. A name cannot tell them from a friend's,
/// whose game names its files in the same way.
struct RecordedRuns {
    std::vector<std::string> ids;
};

class ReplayLibrary {
public:
    /// How many are kept besides those of the boards.
    static constexpr int spare_capacity = 20;

    /// The store must outlive this.
    explicit ReplayLibrary(Store& store) : store_(&store) {}

    SaveStatus write(const std::string& id, const runner::Replay& replay);
    /// Of those `recorded` and not `wanted`, removes the oldest beyond `spare_capacity`, and takes them off the list.
    void prune(RecordedRuns& recorded, const std::set<std::string>& wanted);

    /// Latest first. It opens no file, so it is quick with thousands.
    std::vector<std::string> ids() const;
    /// Not verified. One that cannot be read is empty but for its name.
    runner::Replay peek(const std::string& id) const;
    /// Verifies it. Throws core::InputError if it is missing or refused.
    runner::Replay open(const std::string& id, const runner::Rulesets& rulesets) const;

    /// Where a player would look for the files.
    std::string location() const;

private:
    /// Throws core::InputError if it is missing or cannot be read.
    core::NamedText file_of(const std::string& id) const;

    Store* store_;
};

}  // namespace saves
