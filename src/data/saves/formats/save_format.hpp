// How the boards, the player's profile and career, and the list of recorded runs look as JSON. Private to saves.
// A decoder lays every part that makes sense over what its target already holds, and reports the rest.
#pragma once

#include "data/saves/career.hpp"
#include "data/saves/leaderboard.hpp"
#include "data/saves/profile.hpp"
#include "data/saves/replay_library.hpp"
#include "engine/json/field.hpp"

namespace saves {

nlohmann::ordered_json encode(const std::vector<LeaderboardEntry>& entries);
nlohmann::ordered_json encode(const Leaderboards& boards);
nlohmann::ordered_json encode(const Profile& profile);
nlohmann::ordered_json encode(const DailyBoards& boards);
nlohmann::ordered_json encode(const SeparateBoards& boards);
nlohmann::ordered_json encode(const Career& career);
nlohmann::ordered_json encode(const RecordedRuns& recorded);

/// Versions 1 and 2 have the same fields. `entries` is the board of classic 1, and `rulesets` lists any others.
void decode(const json::Field& file, Leaderboards& boards);
/// Version 1 has no progress.
void decode(const json::Field& file, Profile& profile);
void decode(const json::Field& file, DailyBoards& boards);
void decode(const json::Field& file, SeparateBoards& boards);
void decode(const json::Field& file, Career& career);
void decode(const json::Field& file, RecordedRuns& recorded);

/// What it holds, in a few words, for telling the player what has been restored.
std::string summary(const Leaderboards& boards);
std::string summary(const Profile& profile);
std::string summary(const DailyBoards& boards);
std::string summary(const SeparateBoards& boards);
std::string summary(const Career& career);
std::string summary(const RecordedRuns& recorded);

}  // namespace saves
