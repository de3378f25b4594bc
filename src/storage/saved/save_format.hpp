// How the boards, the player's profile and career, and the list of recorded runs look as JSON. Private to storage.
// A decoder takes every part that makes sense, and returns false if there was any that did not.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "storage/career.hpp"
#include "storage/leaderboard.hpp"
#include "storage/profile.hpp"
#include "storage/replays/replay_shelf.hpp"

namespace storage {

nlohmann::ordered_json encode(const std::vector<LeaderboardEntry>& entries);
nlohmann::ordered_json encode(const Leaderboard& board);
nlohmann::ordered_json encode(const Profile& profile);
nlohmann::ordered_json encode(const DailyBoards& boards);
nlohmann::ordered_json encode(const Career& career);
nlohmann::ordered_json encode(const RecordedRuns& recorded);

/// Versions 1 and 2 have the same fields.
bool decode(const nlohmann::json& document, Leaderboard& board);
/// Version 1 has no progress.
bool decode(const nlohmann::json& document, Profile& profile);
bool decode(const nlohmann::json& document, DailyBoards& boards);
bool decode(const nlohmann::json& document, Career& career);
bool decode(const nlohmann::json& document, RecordedRuns& recorded);

}  // namespace storage
