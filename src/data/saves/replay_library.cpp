#include "data/saves/replay_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "engine/core/input_error.hpp"
#include "system/files/atomic_file.hpp"
#include "system/files/paths.hpp"
#include "data/replays/player_name.hpp"

namespace saves {
namespace {

constexpr std::string_view replay_extension = ".replay";

/// In Unix time. The id of a run begins with it, and that survives a copy to another disk.
std::int64_t date_of(const std::filesystem::directory_entry& file) {
    constexpr std::ptrdiff_t digits_of_unix_time = 10;
    const std::string name = file.path().filename().string();
    std::int64_t named = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), named).ptr - name.data() == digits_of_unix_time) {
        return named;
    }
    std::error_code ignored;
    return std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(file.last_write_time(ignored)));
}

}  // namespace

std::filesystem::path ReplayLibrary::path_of(const std::string& id) const {
    // An id may come from a board that someone has edited, and must not lead out of the folder.
    return folder_ / std::filesystem::path(id + std::string(replay_extension)).filename();
}

std::vector<std::string> ReplayLibrary::ids() const {
    std::vector<std::pair<std::int64_t, std::string>> dated;
    for (const auto& [id, replay] : in_memory_) {
        dated.emplace_back(replay.recorded_at, id);
    }
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == replay_extension && entry.is_regular_file(ignored)) {
            dated.emplace_back(date_of(entry), entry.path().stem().string());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::string> latest_first;
    std::ranges::transform(dated, std::back_inserter(latest_first), [](const auto& one) { return one.second; });
    return latest_first;
}

SaveStatus ReplayLibrary::write(const std::string& id, const runner::Replay& replay) {
    if (folder_.empty()) {
        in_memory_[id] = replay;
        return {};
    }
    files::make_private_folder(folder_);
    if (const std::error_code error =
            files::write_atomically(path_of(id), replays::replay_text(replay), files::Safety::replace)) {
        return {SaveError::write_failed,
                fmt::format("{}: a replay cannot be written there: {}", folder_.string(), error.message())};
    }
    return {};
}

void ReplayLibrary::prune(RecordedRuns& recorded, const std::set<std::string>& wanted) {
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

runner::Replay ReplayLibrary::peek(const std::string& id) const {
    if (const auto found = in_memory_.find(id); found != in_memory_.end()) {
        return found->second;
    }
    try {
        return replays::read_replay(path_of(id));
    } catch (const core::InputError&) {
        // It is listed under its own name, and opening it gives the cause.
        return {.name = replays::sanitise_name(id)};
    }
}

runner::Replay ReplayLibrary::open(const std::string& id, const runner::Rulebook& rules) const {
    if (const auto found = in_memory_.find(id); found != in_memory_.end()) {
        return found->second;
    }
    std::error_code ignored;
    if (folder_.empty() || !std::filesystem::exists(path_of(id), ignored)) {
        throw core::InputError("There is no replay of that run.");
    }
    return replays::load_replay(path_of(id), rules);
}

}  // namespace saves
