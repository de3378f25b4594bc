#include "storage/game_state.hpp"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "storage/saved/progress_merge.hpp"
#include "storage/saved/save_format.hpp"
#include "storage/saved/saved_file.hpp"

namespace storage {
namespace {

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path default_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const auto data_home = path_in_environment("XDG_DATA_HOME"); data_home.is_absolute()) {
        return data_home / "corridor";
    }
    if (const auto home = path_in_environment("HOME"); !home.empty()) {
        return home / ".local/share/corridor";
    }
    throw core::InputError("neither XDG_DATA_HOME nor HOME is set: say where to save with --data-dir");
}

template <class Value>
SaveStatus GameState::synchronise(Format format, Value& held, const std::function<void(Value&)>& edit) {
    if (folder_.empty()) {
        if (edit) {
            edit(held);
        }
        return {};
    }
    if (edit) {
        // If this fails, so does the write, which reports it.
        std::error_code ignored;
        std::filesystem::create_directories(folder_, ignored);
    }

    SavedFile file(folder_ / format.file_name, format.version);
    Value value;
    SaveStatus status = file.read([&](const auto& document) { return decode(document, value); });
    held = value;
    for (const std::string& notice : file.kept_aside()) {
        notify(notice);
    }
    if (!status.ok()) {
        notify(status.message);
        return status;
    }

    if (edit) {
        edit(value);
    }
    const bool salvaged = !file.kept_aside().empty();
    if (edit || salvaged) {
        status = file.write(encode(value));
    }
    if (status.ok()) {
        held = value;
    }
    return status;
}

GameState::GameState(const std::filesystem::path& folder) : folder_(std::filesystem::absolute(folder)) {
    reload();
    progress_ = profile_.progress.value_or(region::Progress());
    progress_last_saved_ = progress_;
}

void GameState::reload() {
    synchronise(leaderboard_format, leaderboard_);
    synchronise(profile_format, profile_);
}

SaveStatus GameState::save_progress() {
    // The file has no progress if it has been lost or removed since it was read.
    if (progress_ == (profile_.progress ? progress_last_saved_ : region::Progress())) {
        return {};
    }
    const auto merge = [&](Profile& profile) {
        if (profile.progress) {
            merge_changes(progress_last_saved_, progress_, *profile.progress);
        } else {
            profile.progress = progress_;
        }
    };
    SaveStatus status = synchronise<Profile>(profile_format, profile_, merge);
    if (status.ok()) {
        progress_last_saved_ = progress_;
    } else {
        notify(status.message);
    }
    return status;
}

Placement GameState::submit(const LeaderboardEntry& entry) {
    return edit_leaderboard([&](Leaderboard& board) { return board.add(entry); });
}

Placement GameState::rename(std::string_view run_id, std::string_view name) {
    const auto remember = [&](Profile& profile) { profile.player_name = sanitise_name(name); };
    if (const SaveStatus status = synchronise<Profile>(profile_format, profile_, remember); !status.ok()) {
        notify(status.message);
    }
    return edit_leaderboard([&](Leaderboard& board) { return board.rename(run_id, name); });
}

Placement GameState::edit_leaderboard(const std::function<int(Leaderboard&)>& edit) {
    int rank = 0;
    const auto place = [&](Leaderboard& board) { rank = edit(board); };
    const SaveStatus status = synchronise<Leaderboard>(leaderboard_format, leaderboard_, place);
    return {status.ok() ? rank : 0, status};
}

void GameState::notify(const std::string& notice) {
    if (std::ranges::find(notices_, notice) == notices_.end()) {
        notices_.push_back(notice);
    }
}

}  // namespace storage
