// The part of GameState that keeps the boards of tracks and of packs, each in a file of its own, and tracks' medals.
#include "data/saves/formats/board_names.hpp"
#include "data/saves/formats/medal_ids.hpp"
#include "data/saves/formats/synchronise.hpp"
#include "data/saves/game_state.hpp"

namespace saves {

std::set<std::string> runs_in(const SeparateBoards& boards) {
    std::set<std::string> ids;
    const auto add = [&](const Leaderboard& board) {
        std::ranges::transform(board.entries(), std::inserter(ids, ids.end()), &LeaderboardEntry::run_id);
    };
    add(boards.main);
    for (const auto& [day, board] : boards.days) {
        add(board);
    }
    return ids;
}

Placement GameState::edit_separate_board(const std::string& day, const BoardId& id,
                                         const std::function<int(Leaderboard&)>& edit) {
    const std::string file = board_file_name(id);
    int rank = 0;
    std::vector<std::string> displaced;
    const auto place = [&](SeparateBoards& boards) {
        const std::set<std::string> before = runs_in(boards);
        rank = edit(day.empty() ? boards.main : boards.days[day]);
        trim_boards(file, boards);
        std::ranges::set_difference(before, runs_in(boards), std::back_inserter(displaced));
    };
    const SaveStatus status = synchronise(storage().for_board(file), separate_boards_[id], place);
    read_since_reload_.insert(id);
    if (status.ok() && !displaced.empty()) {
        list_as_recorded(displaced);
    }
    return {status.ok() && rank <= std::ssize(leaderboard(day, id).entries()) ? rank : 0, status};
}

std::optional<runner::Replay> GameState::best_replay(const BoardId& id, const runner::Rulesets& rulesets) const {
    for (const LeaderboardEntry& entry : leaderboard({}, id).entries()) {
        try {
            if (runner::Replay replay = replays_.open(entry.run_id, rulesets); board_for(replay) == id) {
                return replay;
            }
        } catch (const core::InputError&) {
            // The list of replays says what is wrong with it.
            continue;
        }
    }
    return std::nullopt;
}

referee::Medal GameState::medal_on(std::uint64_t digest) const {
    referee::Medal best = referee::Medal::none;
    for (const referee::Medal medal : core::all_values<referee::Medal>()) {
        best = career_.met.contains(medal_id(digest, medal)) ? medal : best;
    }
    return best;
}

bool GameState::award_medal(std::uint64_t digest, referee::Medal medal) {
    const bool better = medal > medal_on(digest);
    if (better) {
        add_to_career({.met = {medal_id(digest, medal)}});
    }
    return better;
}

referee::Medal GameState::award_medal(const runner::Rulebook& rules, const referee::Judgement& judgement) {
    if (!judgement.track) {
        return referee::Medal::none;
    }
    const std::vector<LeaderboardEntry>& best = leaderboard({}, board_for(rules, 1, judgement.track.get())).entries();
    // A medal outlasts the packs, and one of those could have made the track easy.
    if (judgement.medals && !best.empty() && rules.packs.empty()) {
        award_medal(judgement.track->digest(), judgement.medals->earned_by(best.front().score));
    }
    return medal_on(judgement.track->digest());
}

}  // namespace saves
