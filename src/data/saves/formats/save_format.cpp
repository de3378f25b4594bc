#include "data/saves/formats/save_format.hpp"

#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "data/replays/calendar.hpp"
#include "data/saves/formats/progress_format.hpp"

namespace saves {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// A double holds every whole number up to this.
constexpr double largest_exact = 0x1p53;

std::optional<LeaderboardEntry> decode_entry(const Member& member) {
    Members row(member);
    LeaderboardEntry entry;
    const std::optional<Member> score = row.require("score");
    const bool scored = score && score->read(entry.score, -largest_exact, largest_exact);
    row.read("run_id", entry.run_id);
    row.read("name", entry.name);
    row.read("duration", entry.duration, 0.0, largest_exact);
    row.read("submitted_at", entry.submitted_at, 0.0, largest_exact);
    if (const std::optional<Member> seed = row.find("seed"); seed && seed->json().is_number_integer()) {
        seed->json().get_to(entry.seed);
    } else if (seed) {
        seed->read(entry.seed, 0, largest_exact);
    }
    row.finish();
    return scored ? std::optional(entry) : std::nullopt;
}

void decode_entries(const std::optional<Member>& rows, const runner::RulesetId& ruleset, Leaderboards& boards) {
    const std::vector<LeaderboardEntry> held =
        boards.contains(ruleset) ? boards.at(ruleset).entries() : std::vector<LeaderboardEntry>();
    for (const Member& row : rows ? rows->elements() : std::vector<Member>()) {
        const std::optional<LeaderboardEntry> entry = decode_entry(row);
        if (entry && std::ranges::find(held, entry->run_id, &LeaderboardEntry::run_id) == held.end()) {
            boards[ruleset].add(*entry);
        }
    }
}

void decode_figures(const std::optional<Member>& member, Career::Figures& figures) {
    if (!member) {
        return;
    }
    Members object(*member);
    for (const char* name : figure::all) {
        if (const std::optional<Member> value = object.find(name)) {
            value->read(figures[name], 0, largest_exact);
        }
    }
    object.finish();
}

std::vector<std::string> decode_texts(const std::optional<Member>& list) {
    std::vector<std::string> texts;
    for (const Member& element : list ? list->elements() : std::vector<Member>()) {
        if (std::string text; element.read(text)) {
            texts.push_back(text);
        }
    }
    return texts;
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
    }
    return rows;
}

OrderedJson encode(const Leaderboards& boards) {
    OrderedJson body;
    body["entries"] = OrderedJson::array();
    for (const auto& [id, board] : boards) {
        if (id == runner::RulesetId()) {
            body["entries"] = encode(board.entries());
        } else {
            body["rulesets"].push_back(
                {{"name", id.name}, {"version", id.version}, {"entries", encode(board.entries())}});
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

OrderedJson encode(const Career& career) {
    return {{"totals", career.totals}, {"bests", career.bests}, {"met", career.met}};
}

OrderedJson encode(const RecordedRuns& recorded) {
    OrderedJson body;
    body["runs"] = recorded.ids;
    return body;
}

void decode(Members& file, Leaderboards& boards) {
    decode_entries(file.require("entries"), {}, boards);
    const std::optional<Member> others = file.find("rulesets");
    for (const Member& member : others ? others->elements() : std::vector<Member>()) {
        Members other(member);
        const std::optional<Member> name = other.require("name");
        const std::optional<Member> version = other.require("version");
        const std::optional<Member> rows = other.require("entries");
        runner::RulesetId id;
        if (name && name->read(id.name) && version && version->read(id.version, 1, std::numeric_limits<int>::max())) {
            decode_entries(rows, id, boards);
        }
        other.finish();
    }
    file.finish();
}

void decode(Members& file, Profile& profile) {
    if (const std::optional<Member> name = file.require("player_name"); name && name->read(profile.player_name)) {
        profile.player_name = replays::sanitise_name(profile.player_name);
    }
    if (const std::optional<Member> progress = file.find("progress")) {
        decode(*progress, profile.progress ? *profile.progress : profile.progress.emplace());
    }
    file.finish();
}

void decode(Members& file, DailyBoards& boards) {
    if (const std::optional<Member> days = file.require("days")) {
        for (const auto& [day, member] : days->entries()) {
            if (replays::daily_seed(day)) {
                Members board(member);
                decode(board, boards[day]);
            } else {
                member.refuse("and its name is not a date like 2026-12-26");
            }
        }
    }
    file.finish();
}

void decode(Members& file, Career& career) {
    decode_figures(file.require("totals"), career.totals);
    decode_figures(file.require("bests"), career.bests);
    for (const std::string& id : decode_texts(file.require("met"))) {
        career.met.insert(plain_id(id));
    }
    file.finish();
}

void decode(Members& file, RecordedRuns& recorded) {
    for (const std::string& id : decode_texts(file.require("runs"))) {
        std::erase(recorded.ids, id);
        recorded.ids.push_back(id);
    }
    file.finish();
}

std::string summary(const Leaderboards& boards) {
    std::int64_t scores = 0;
    for (const auto& [ruleset, board] : boards) {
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

std::string summary(const Career& career) {
    return "a career of " + counted(career.total(figure::runs), "run");
}

std::string summary(const RecordedRuns& recorded) {
    return "a list of " + counted(std::ssize(recorded.ids), "replay");
}

}  // namespace saves
