#include "data/saves/game_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/saves/formats/board_names.hpp"
#include "data/saves/formats/medal_ids.hpp"
#include "data/saves/formats/settings_format.hpp"
#include "data/saves/formats/synchronise.hpp"
#include "sim/region/story/progress_merge.hpp"

namespace saves {
namespace {

const region::WorldContent& no_content() {
    static const region::WorldContent none;
    return none;
}

std::string lesson_id(std::string_view id) {
    return "learnt/" + std::string(id);
}

}  // namespace

GameState::GameState() : GameState(std::make_shared<MemoryStore>(), no_content()) {}

GameState::GameState(std::shared_ptr<Store> store, const region::WorldContent& content, Notices::Listener listener)
    : store_(std::move(store)), replays_(*store_), content_(&content), notices_(*store_, std::move(listener)) {
    if (const std::error_code obstacle = store_->obstacle_to_writing()) {
        notices_.add(fmt::format("Nothing is being saved, because {} cannot be written: {}", store_->location_of(""),
                                 obstacle.message()));
    }
    reload();
    synchronise(storage(), settings_);
    career_known_ = synchronise(storage(), career_).ok();
    progress_ = profile_.progress.value_or(region::Progress());
    progress_last_saved_ = progress_;
    settings_last_saved_ = settings_;
    if (const std::string warning = input::warning_of_keyless(settings_.bindings); !warning.empty()) {
        notices_.add(warning + " Choose one in Settings, under Controls.");
    }
    if (const std::string warning = input::warning_of_conflict(settings_.bindings); !warning.empty()) {
        notices_.add(warning + " Change one in Settings, under Controls.");
    }
}

void GameState::reload() {
    read_since_reload_.clear();
    reload_boards();
    synchronise(storage(), profile_);
}

bool GameState::reload_boards() {
    const bool main_read = synchronise(storage(), leaderboards_).ok();
    return synchronise(storage(), daily_boards_).ok() && main_read;
}

const Leaderboards& GameState::leaderboards(std::string_view day) const {
    static const Leaderboards unplayed;
    if (day.empty()) {
        return leaderboards_;
    }
    const auto found = daily_boards_.find(day);
    return found == daily_boards_.end() ? unplayed : found->second;
}

const Leaderboard& GameState::leaderboard(std::string_view day, const BoardId& id) const {
    static const Leaderboard unplayed;
    if (id.separate()) {
        SeparateBoards& own = separate_boards_[id];
        if (read_since_reload_.insert(id).second) {
            synchronise(storage().for_board(board_file_name(id)), own);
        }
        const auto daily = own.days.find(day);
        const Leaderboard& of_day = daily == own.days.end() ? unplayed : daily->second;
        return day.empty() ? own.main : of_day;
    }
    const Leaderboards& boards = leaderboards(day);
    return boards.contains(id) ? boards.at(id) : unplayed;
}

SaveStatus GameState::keep_replay(const std::string& id, const runner::Replay& replay) {
    SaveStatus status = replays_.write(id, replay);
    if (!status.ok()) {
        notices_.add(status.message);
    }
    return status;
}

void GameState::record_run(const std::string& run_id, const runner::Replay& replay) {
    if (!keep_replay(run_id, replay).ok()) {
        return;
    }
    // A run joins the list only as it leaves a separate board, so that no release need read that board to spare it.
    const BoardId id = board_for(replay);
    if (!id.separate() ||
        std::ranges::count(leaderboard(replay.day, id).entries(), run_id, &LeaderboardEntry::run_id) == 0) {
        list_as_recorded({run_id});
    }
}

void GameState::list_as_recorded(const std::vector<std::string>& run_ids) {
    const std::optional<std::set<std::string>> wanted = runs_on_boards();
    const auto add_and_prune = [&](RecordedRuns& recorded) {
        for (const std::string& run_id : run_ids) {
            std::erase(recorded.ids, run_id);
            recorded.ids.push_back(run_id);
        }
        if (wanted) {
            replays_.prune(recorded, *wanted);
        }
    };
    // A run that fails to be listed only keeps its replay for good.
    RecordedRuns on_disk;
    synchronise(storage(), on_disk, add_and_prune);
}

std::optional<std::set<std::string>> GameState::runs_on_boards() {
    if (!reload_boards() || a_board_is_aside(*store_)) {
        return std::nullopt;
    }
    std::set<std::string> ids;
    const auto add_boards = [&](const Leaderboards& boards) {
        for (const auto& [id, board] : boards) {
            std::ranges::transform(board.entries(), std::inserter(ids, ids.end()), &LeaderboardEntry::run_id);
        }
    };
    add_boards(leaderboards_);
    std::ranges::for_each(daily_boards_, add_boards, &DailyBoards::value_type::second);
    return ids;
}

void GameState::change_settings(const Settings& settings) {
    settings_ = settings;
    const bool still_there = has_settings(*store_);
    const auto merge = [&](Settings& saved) {
        if (still_there) {
            merge_changes(settings_last_saved_, settings_, saved);
        } else {
            saved = settings_;
        }
    };
    Settings on_disk;
    if (synchronise(storage(), on_disk, merge).ok()) {
        settings_last_saved_ = settings_;
    }
}

void GameState::add_to_career(const Career& more) {
    career_unsaved_.absorb(more);
    Career updated = career_;
    const auto add = [&](Career& saved) {
        saved.absorb(career_unsaved_);
        drop_lesser_medals(saved);
    };
    if (synchronise(storage(), updated, add).ok()) {
        career_ = updated;
        career_unsaved_ = {};
    } else {
        career_.absorb(more);
    }
}

bool GameState::has_learnt(std::string_view id) const {
    return career_.met.contains(lesson_id(id));
}

void GameState::learn(std::string_view id) {
    if (!has_learnt(id)) {
        add_to_career({.met = {lesson_id(id)}});
    }
}

int GameState::highest_severity() const {
    return static_cast<int>(std::min<std::int64_t>(career_.best(figure::severity) + 1, runner::max_severity));
}

SaveStatus GameState::save_progress() {
    // The file has no progress if it has been lost or removed since it was read.
    if (progress_ == (profile_.progress ? progress_last_saved_ : region::Progress())) {
        return {};
    }
    const auto merge = [&](Profile& profile) {
        if (profile.progress) {
            merge_changes(*content_, progress_last_saved_, progress_, *profile.progress);
        } else {
            profile.progress = progress_;
        }
    };
    SaveStatus status = synchronise(storage(), profile_, merge);
    if (status.ok()) {
        continue_from(*content_, *profile_.progress, progress_);
        progress_last_saved_ = progress_;
    }
    return status;
}

Placement GameState::submit(const LeaderboardEntry& entry, const std::string& day, const BoardId& id) {
    return edit_leaderboard(day, id, [&](Leaderboard& board) { return board.add(entry); });
}

Placement GameState::resubmit(const LeaderboardEntry& entry, const std::string& day, const BoardId& id) {
    return edit_leaderboard(day, id, [&](Leaderboard& board) {
        board.remove(entry.run_id);
        return board.add(entry);
    });
}

Placement GameState::rename(std::string_view run_id, std::string_view name, const std::string& day, const BoardId& id) {
    const auto remember = [&](Profile& profile) { profile.player_name = replays::sanitise_name(name); };
    synchronise(storage(), profile_, remember);
    return edit_leaderboard(day, id, [&](Leaderboard& board) { return board.rename(run_id, name); });
}

Placement GameState::edit_leaderboard(const std::string& day, const BoardId& id,
                                      const std::function<int(Leaderboard&)>& edit) {
    if (id.separate()) {
        return edit_separate_board(day, id, edit);
    }
    int rank = 0;
    const auto place = [&](Leaderboards& boards) { rank = edit(boards[id]); };
    const auto place_in_day = [&](DailyBoards& boards) {
        place(boards[day]);
        while (boards.size() > days_kept && boards.begin()->first != day) {
            boards.erase(boards.begin());
        }
    };
    const SaveStatus status = day.empty() ? synchronise(storage(), leaderboards_, place)
                                          : synchronise(storage(), daily_boards_, place_in_day);
    return {status.ok() ? rank : 0, status};
}

Storage GameState::storage() const {
    return {*store_, notices_, *content_};
}

}  // namespace saves
