#include "storage/save_format.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

namespace storage {
namespace {

using Json = nlohmann::ordered_json;

/// Takes 12.0 as well as 12.
template <class Whole>
std::optional<Whole> whole_number(const Json& value) {
    if (value.is_number_integer()) {
        return value.get<Whole>();
    }
    constexpr double largest_exact = 0x1p53;
    if (!value.is_number() || std::abs(value.get<double>()) > largest_exact) {
        return std::nullopt;
    }
    return static_cast<Whole>(std::llround(value.get<double>()));
}

std::optional<LeaderboardEntry> decode_entry(const Json& row) {
    if (!row.is_object()) {
        return std::nullopt;
    }
    const Json run_id = row.value("run_id", Json(""));
    const Json name = row.value("name", Json(""));
    const Json duration = row.value("duration", Json(0));
    const auto score = whole_number<std::int64_t>(row.value("score", Json()));
    const auto seed = whole_number<std::uint64_t>(row.value("seed", Json(0)));
    const auto submitted_at = whole_number<std::int64_t>(row.value("submitted_at", Json(0)));
    if (!run_id.is_string() || !name.is_string() || !duration.is_number() || !score || !seed || !submitted_at) {
        return std::nullopt;
    }
    return LeaderboardEntry{run_id, name, *score, duration, *seed, *submitted_at};
}

}  // namespace

Json encode(const LeaderboardEntry& entry) {
    return {{"run_id", entry.run_id},     {"name", entry.name}, {"score", entry.score},
            {"duration", entry.duration}, {"seed", entry.seed}, {"submitted_at", entry.submitted_at}};
}

Json encode(const Leaderboard& board) {
    Json entries = Json::array();
    for (const LeaderboardEntry& entry : board.entries()) {
        entries.push_back(encode(entry));
    }
    return {{"entries", entries}};
}

Json encode(const Profile& profile) {
    return {{"player_name", profile.player_name}};
}

bool decode(const Json& document, Leaderboard& board) {
    const auto rows = document.find("entries");
    if (rows == document.end() || !rows->is_array()) {
        return false;
    }
    // What was salvaged from a damaged board may be in its backup too.
    const std::vector<LeaderboardEntry> salvaged = board.entries();
    bool sound = true;
    for (const Json& row : *rows) {
        const std::optional<LeaderboardEntry> entry = decode_entry(row);
        if (!entry) {
            sound = false;
        } else if (std::ranges::find(salvaged, entry->run_id, &LeaderboardEntry::run_id) == salvaged.end()) {
            board.add(*entry);
        }
    }
    return sound;
}

bool decode(const Json& document, Profile& profile) {
    const auto name = document.find("player_name");
    if (name == document.end() || !name->is_string()) {
        return false;
    }
    profile.player_name = sanitise_name(name->get<std::string>());
    return true;
}

}  // namespace storage
