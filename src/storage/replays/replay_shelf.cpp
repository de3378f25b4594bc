#include "storage/replays/replay_shelf.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/input_error.hpp"
#include "files/atomic_file.hpp"
#include "storage/player_name.hpp"

namespace storage {
namespace {

constexpr std::string_view replay_extension = ".replay";

}  // namespace

std::filesystem::path ReplayShelf::path_of(const std::string& id) const {
    // An id may come from a board that someone has edited, and must not lead out of the folder.
    return folder_ / std::filesystem::path(id + std::string(replay_extension)).filename();
}

std::vector<std::string> ReplayShelf::ids() const {
    std::vector<std::string> found;
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == replay_extension && entry.is_regular_file(ignored)) {
            found.push_back(entry.path().stem().string());
        }
    }
    return found;
}

SaveStatus ReplayShelf::write(const std::string& id, const runner::Replay& replay) {
    if (folder_.empty()) {
        in_memory_[id] = replay;
        return {};
    }
    // If this fails, so does the write, which reports it.
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    if (const std::error_code error = files::write_atomically(path_of(id), replay_text(replay), files::Backup::none)) {
        return {SaveError::write_failed,
                fmt::format("{}: a replay cannot be written there: {}", folder_.string(), error.message())};
    }
    return {};
}

void ReplayShelf::prune(RecordedRuns& recorded, const std::set<std::string>& wanted) {
    const auto is_spare = [&](const std::string& id) { return !wanted.contains(id); };
    auto excess = std::ranges::count_if(recorded.ids, is_spare) - spare_capacity;
    std::vector<std::string> kept;
    for (const std::string& id : recorded.ids) {
        if (excess > 0 && is_spare(id)) {
            --excess;
            std::error_code ignored;
            std::filesystem::remove(path_of(id), ignored);
        } else {
            kept.push_back(id);
        }
    }
    recorded.ids = std::move(kept);
}

std::map<std::string, runner::Replay> ReplayShelf::list() const {
    std::map<std::string, runner::Replay> readable = in_memory_;
    for (const std::string& id : ids()) {
        try {
            readable[id] = read_replay(path_of(id));
        } catch (const core::InputError&) {
            // It is listed under its own name, and opening it gives the cause.
            readable[id] = {.name = sanitise_name(id)};
        }
    }
    return readable;
}

runner::Replay ReplayShelf::open(const std::string& id, const runner::Rulebook& rules) const {
    if (const auto found = in_memory_.find(id); found != in_memory_.end()) {
        return found->second;
    }
    std::error_code ignored;
    if (folder_.empty() || !std::filesystem::exists(path_of(id), ignored)) {
        throw core::InputError("There is no replay of that run.");
    }
    return load_replay(path_of(id), rules);
}

}  // namespace storage
