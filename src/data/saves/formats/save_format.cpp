#include "data/saves/formats/save_format.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "data/replays/calendar.hpp"
#include "data/saves/formats/progress_format.hpp"

namespace saves {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr std::int64_t largest_saved = std::int64_t{1} << 53;

std::optional<LeaderboardEntry> decode_entry(const json::Field& row) {
    LeaderboardEntry entry;
    const bool scored = row.require("score").read(entry.score, -largest_saved, largest_saved);
    row["run_id"].read(entry.run_id);
    row["name"].read(entry.name);
    row["duration"].read(entry.duration, 0, largest_saved);
    row["submitted_at"].read(entry.submitted_at, 0, largest_saved);
    row["seed"].read(entry.seed);
    row["shipped"].read(entry.shipped);
    row.report_unknown_keys();
    return scored ? std::optional(entry) : std::nullopt;
}

void decode_board(const json::Field& rows, Leaderboard& board) {
    const std::vector<LeaderboardEntry> held = board.entries();
    for (const json::Field& row : rows.items()) {
        const std::optional<LeaderboardEntry> entry = decode_entry(row);
        if (entry && std::ranges::find(held, entry->run_id, &LeaderboardEntry::run_id) == held.end()) {
            board.add(*entry);
        }
    }
}

void decode_entries(const json::Field& rows, const BoardId& id, Leaderboards& boards) {
    Leaderboard board = boards.contains(id) ? boards.at(id) : Leaderboard();
    decode_board(rows, board);
    if (!board.entries().empty()) {
        boards[id] = board;
    }
}

void decode_figures(const json::Field& object, Career::Figures& figures) {
    for (const char* name : figure::all) {
        if (const json::Field value = object[name]; value.given()) {
            value.read(figures[name], 0, largest_saved);
        }
    }
    object.report_unknown_keys();
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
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
        if (entry.shipped) {
            rows.back()["shipped"] = true;
        }
    }
    return rows;
}

OrderedJson encode(const Leaderboards& boards) {
    OrderedJson body;
    body["entries"] = OrderedJson::array();
    for (const auto& [id, board] : boards) {
        if (id == BoardId()) {
            body["entries"] = encode(board.entries());
        } else {
            OrderedJson other{{"name", id.ruleset.name}, {"version", id.ruleset.version}};
            if (id.severity > 1) {
                other["severity"] = id.severity;
            }
            other["entries"] = encode(board.entries());
            body["rulesets"].push_back(other);
        }
    }
    return body;
}

OrderedJson encode(const Profile& profile) {
    OrderedJson body = {{"player_name", profile.player_name}};
    if (profile.progress) {
        body["progress"] = encode(*profile.progress);
    }
    return body;
}

OrderedJson encode(const DailyBoards& boards) {
    OrderedJson days = OrderedJson::object();
    for (const auto& [day, board] : boards) {
        days[day] = encode(board);
    }
    return {{"days", days}};
}

OrderedJson encode(const SeparateBoards& boards) {
    OrderedJson body;
    body["entries"] = encode(boards.main.entries());
    for (const auto& [day, board] : boards.days) {
        body["days"][day] = encode(board.entries());
    }
    return body;
}

OrderedJson encode(const Career& career) {
    return {{"totals", career.totals}, {"bests", career.bests}, {"met", career.met}};
}

OrderedJson encode(const RecordedRuns& recorded) {
    OrderedJson body;
    body["runs"] = recorded.ids;
    return body;
}

void decode(const json::Field& file, Leaderboards& boards) {
    decode_entries(file.require("entries"), {}, boards);
    for (const json::Field& other : file["rulesets"].items()) {
        BoardId id;
        const bool named = other.require("name").read(id.ruleset.name);
        other["severity"].read(id.severity, 1, runner::max_severity);
        const json::Field rows = other.require("entries");
        if (other.require("version").read(id.ruleset.version, 1) && named) {
            decode_entries(rows, id, boards);
        }
        other.report_unknown_keys();
    }
    file.report_unknown_keys();
}

void decode(const json::Field& file, Profile& profile) {
    if (file.require("player_name").read(profile.player_name)) {
        profile.player_name = replays::sanitise_name(profile.player_name);
    }
    if (const json::Field progress = file["progress"]; progress.given()) {
        decode(progress, profile.progress ? *profile.progress : profile.progress.emplace());
    }
    file.report_unknown_keys();
}

void decode(const json::Field& file, DailyBoards& boards) {
    for (const auto& [day, board] : file.require("days").entries()) {
        if (replays::daily_seed(day)) {
            decode(board, boards[day]);
        } else {
            board.complain("and its name is not a date like 2026-12-26");
        }
    }
    file.report_unknown_keys();
}

void decode(const json::Field& file, SeparateBoards& boards) {
    decode_board(file.require("entries"), boards.main);
    for (const auto& [day, rows] : file["days"].entries()) {
        if (replays::daily_seed(day)) {
            decode_board(rows, boards.days[day]);
        } else {
            rows.complain("and its name is not a date like 2026-12-26");
        }
    }
    file.report_unknown_keys();
}

void decode(const json::Field& file, Career& career) {
    decode_figures(file.require("totals"), career.totals);
    decode_figures(file.require("bests"), career.bests);
    for (const json::Field& item : file.require("met").items()) {
        if (std::string id; read_id(item, id)) {
            career.met.insert(id);
        }
    }
    file.report_unknown_keys();
}

void decode(const json::Field& file, RecordedRuns& recorded) {
    for (const json::Field& item : file.require("runs").items()) {
        if (std::string id; item.read(id)) {
            std::erase(recorded.ids, id);
            recorded.ids.push_back(id);
        }
    }
    file.report_unknown_keys();
}

std::string summary(const Leaderboards& boards) {
    std::int64_t scores = 0;
    for (const auto& [id, board] : boards) {
        scores += std::ssize(board.entries());
    }
    return counted(scores, "score");
}

std::string summary(const Profile& profile) {
    const region::Progress progress = profile.progress.value_or(region::Progress());
    const auto finished = std::ranges::count_if(progress.quests, [](const auto& quest) { return quest.second.done; });
    return fmt::format("{}, with {} and {} of the quests and missions done", profile.player_name,
                       counted(progress.bits, "bit"), finished);
}

std::string summary(const DailyBoards& boards) {
    return counted(std::ssize(boards), "daily board");
}

std::string summary(const SeparateBoards& boards) {
    return counted(std::ssize(boards.main.entries()), "score");
}

std::string summary(const Career& career) {
    return "a career of " + counted(career.total(figure::runs) + career.total(figure::ship_runs), "run");
}

std::string summary(const RecordedRuns& recorded) {
    return "a list of " + counted(std::ssize(recorded.ids), "replay");
}

}  // namespace saves
