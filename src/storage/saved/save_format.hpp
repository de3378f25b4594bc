// How the boards and the player's profile and career look as JSON. Private to storage.
// A decoder takes every part that makes sense, and returns false if there was any that did not.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "storage/career.hpp"
#include "storage/leaderboard.hpp"
#include "storage/profile.hpp"

namespace storage {

nlohmann::ordered_json encode(const std::vector<LeaderboardEntry>& entries);
nlohmann::ordered_json encode(const Leaderboard& board);
nlohmann::ordered_json encode(const Profile& profile);
nlohmann::ordered_json encode(const DailyBoards& boards);
nlohmann::ordered_json encode(const Career& career);

/// Versions 1 and 2 have the same fields.
bool decode(const nlohmann::json& document, Leaderboard& board);
/// Version 1 has no progress.
bool decode(const nlohmann::json& document, Profile& profile);
bool decode(const nlohmann::json& document, DailyBoards& boards);
bool decode(const nlohmann::json& document, Career& career);

}  // namespace storage
