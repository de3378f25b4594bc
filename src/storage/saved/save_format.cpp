#include "storage/saved/save_format.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "storage/calendar.hpp"
#include "storage/saved/progress_format.hpp"

namespace storage {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// Returns false if the member is of the wrong type. A missing one leaves `target` as it is.
template <class Value>
bool read_member(const Json& object, const char* key, Value& target) {
    const auto member = object.find(key);
    if (member == object.end()) {
        return true;
    }
    constexpr double largest_exact = 0x1p53;
    const bool exact = member->is_number_float() && std::abs(member->get<double>()) <= largest_exact;
    const bool fits = std::is_arithmetic_v<Value> ? member->is_number_integer() || exact : member->is_string();
    if (fits) {
        member->get_to(target);
    }
    return fits;
}

std::optional<LeaderboardEntry> decode_entry(const Json& row) {
    LeaderboardEntry entry;
    const bool sound = row.contains("score") && read_member(row, "score", entry.score) &&
                       read_member(row, "run_id", entry.run_id) && read_member(row, "name", entry.name) &&
                       read_member(row, "duration", entry.duration) && read_member(row, "seed", entry.seed) &&
                       read_member(row, "submitted_at", entry.submitted_at);
    return sound ? std::optional(entry) : std::nullopt;
}

bool decode_figures(const Json& object, Career::Figures& figures) {
    constexpr double largest = 1e15;
    bool sound = object.is_object();
    for (const auto& figure : object.items()) {
        sound = sound && figure.value().is_number();
        if (object.is_object() && figure.value().is_number()) {
            figures[figure.key()] = static_cast<std::int64_t>(std::clamp(figure.value().get<double>(), 0.0, largest));
        }
    }
    return sound;
}

/// Puts the texts of the list at `key` into `ids`, which is a set or a vector.
template <class Ids>
bool decode_ids(const Json& document, const char* key, Ids& ids) {
    if (!document.contains(key) || !document[key].is_array()) {
        return false;
    }
    bool sound = true;
    for (const Json& id : document[key]) {
        sound = sound && id.is_string();
        if (id.is_string()) {
            ids.insert(ids.end(), id.get<std::string>());
        }
    }
    return sound;
}

}  // namespace

OrderedJson encode(const std::vector<LeaderboardEntry>& entries) {
    OrderedJson rows = OrderedJson::array();
    for (const LeaderboardEntry& entry : entries) {
        rows.push_back({{"run_id", entry.run_id},
                        {"name", entry.name},
                        {"score", entry.score},
                        {"duration", entry.duration},
                        {"seed", entry.seed},
                        {"submitted_at", entry.submitted_at}});
    }
    return rows;
}

OrderedJson encode(const Leaderboard& board) {
    return {{"entries", encode(board.entries())}};
}

OrderedJson encode(const Profile& profile) {
    OrderedJson body = {{"player_name", profile.player_name}};
    if (profile.progress) {
        body["progress"] = encode(*profile.progress);
    }
    return body;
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
    const bool named = name != document.end() && name->is_string();
    if (named) {
        profile.player_name = sanitise_name(name->get<std::string>());
    }
    const auto progress = document.find("progress");
    if (progress == document.end()) {
        return named;
    }
    if (!profile.progress) {
        profile.progress.emplace();
    }
    return decode(*progress, *profile.progress) && named;
}

OrderedJson encode(const DailyBoards& boards) {
    OrderedJson days = OrderedJson::object();
    for (const auto& [day, board] : boards) {
        days[day] = encode(board);
    }
    return {{"days", days}};
}

bool decode(const Json& document, DailyBoards& boards) {
    if (!document.contains("days") || !document["days"].is_object()) {
        return false;
    }
    bool sound = true;
    for (const auto& day : document["days"].items()) {
        sound = daily_seed(day.key()) && decode(day.value(), boards[day.key()]) && sound;
    }
    return sound;
}

OrderedJson encode(const Career& career) {
    return {{"totals", career.totals}, {"bests", career.bests}, {"met", career.met}};
}

bool decode(const Json& document, Career& career) {
    bool sound = document.contains("totals") && decode_figures(document["totals"], career.totals);
    sound = document.contains("bests") && decode_figures(document["bests"], career.bests) && sound;
    return decode_ids(document, "met", career.met) && sound;
}

OrderedJson encode(const RecordedRuns& recorded) {
    OrderedJson body;
    body["runs"] = recorded.ids;
    return body;
}

bool decode(const Json& document, RecordedRuns& recorded) {
    return decode_ids(document, "runs", recorded.ids);
}

}  // namespace storage
