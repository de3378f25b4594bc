// Where in the store the separate boards are kept: those of a track or of a set of packs. Private to saves.
#pragma once

#include <fmt/format.h>

#include <set>
#include <string>
#include <string_view>

#include "data/saves/leaderboard.hpp"

namespace saves {

inline constexpr std::string_view board_folder = "boards/";

/// As "boards/track-1-DIGEST.json" or "boards/ship-1-severity2-packs-FINGERPRINT.json".
inline std::string board_file_name(const BoardId& id) {
    const std::string severity = id.severity > 1 ? fmt::format("-severity{}", id.severity) : "";
    const std::string track = id.track != 0 ? fmt::format("-{:016x}", id.track) : "";
    const std::string packs = id.packs != 0 ? fmt::format("-packs-{:016x}", id.packs) : "";
    return fmt::format("{}{}-{}{}{}{}.json", board_folder, core::name_of(id.ruleset.mode()), id.ruleset.version,
                       severity, track, packs);
}

inline bool is_board_file_name(std::string_view name) {
    constexpr std::size_t longest = 120;
    const std::size_t dot = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", board_folder.size());
    return name.starts_with(board_folder) && dot > board_folder.size() && dot < std::min(longest, name.size()) &&
           name.substr(dot) == ".json";
}

/// The ids of all the runs on them.
std::set<std::string> runs_in(const SeparateBoards& boards);

/// Drops what the file of that name has no room for.
inline void trim_boards(std::string_view file_name, SeparateBoards& boards) {
    if (file_name.substr(board_folder.size()).starts_with(core::name_of(runner::Mode::track))) {
        boards.main.keep_best(Leaderboard::track_capacity);
    }
    while (boards.days.size() > days_kept) {
        boards.days.erase(boards.days.begin());
    }
}

}  // namespace saves
