// The only owner of what outlasts the program: boards, replays, tracks, settings, career, name and the regions'
// progress. `game` makes one and passes it down. Each write re-reads its file under a lock, so two copies of the game
// lose no play.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "data/saves/career.hpp"
#include "data/saves/leaderboard.hpp"
#include "data/saves/notices.hpp"
#include "data/saves/profile.hpp"
#include "data/saves/replay_library.hpp"
#include "data/saves/save_status.hpp"
#include "data/saves/settings.hpp"
#include "data/saves/track_library.hpp"
#include "sim/referee/tracks/judgement.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace saves {

struct Storage;

struct Placement {
    int rank = 0;  ///< 0 when the run is not on the board, as after any error.
    SaveStatus status;
};

class GameState {
public:
    /// Reads what the store holds. The content, which gives the progress its meaning, must outlive this.
    GameState(std::shared_ptr<Store> store, const region::WorldContent& content, Notices::Listener listener = {});
    /// In memory, for what plays no region.
    GameState();

    /// Here and below, a `day` means that date's daily board, and none the main one.
    const Leaderboard& leaderboard(std::string_view day = {}, const BoardId& id = {}) const;
    /// Those of every ruleset and severity that has been played, less the separate ones, which are read one by one.
    const Leaderboards& leaderboards(std::string_view day = {}) const;
    const DailyBoards& daily_boards() const { return daily_boards_; }
    const std::string& player_name() const { return profile_.player_name; }

    /// The regions' systems change this in place, and it stays at one address. Only `save_progress` writes it.
    region::Progress& progress() { return progress_; }
    const region::Progress& progress() const { return progress_; }

    /// Merges what has changed since the last save into the file, and carries on from the result, which may hold
    /// another copy's play. After a failure, which is also added to the notices, those changes wait for the next save.
    SaveStatus save_progress();

    /// What the player should be told about their files, oldest first.
    const std::vector<std::string>& notices() const { return notices_.shown(); }
    void dismiss_first_notice() { notices_.dismiss_first(); }

    /// Picks up the scores and the name that another copy of the game has saved since. `progress` is left alone.
    void reload();

    Placement submit(const LeaderboardEntry& entry, const std::string& day = {}, const BoardId& id = {});
    /// The same, in place of the entry that has its `run_id`.
    Placement resubmit(const LeaderboardEntry& entry, const std::string& day, const BoardId& id);

    /// Renames the run's entry, if it is still on the board, and remembers the name for later runs.
    Placement rename(std::string_view run_id, std::string_view name, const std::string& day = {},
                     const BoardId& id = {});

    const ReplayLibrary& replays() const { return replays_; }
    /// Writes it, over any of the same id. That alone never leads to its removal. A failure is added to the notices.
    SaveStatus keep_replay(const std::string& id, const runner::Replay& replay);
    /// The same for a run just played, whose replay goes once it is old and no board wants it. Submit the run first.
    void record_run(const std::string& run_id, const runner::Replay& replay);
    /// That of the best run on the board whose replay is there and verifies.
    std::optional<runner::Replay> best_replay(const BoardId& id, const runner::Rulesets& rulesets) const;

    /// The best that has been won on the track with that digest. These are kept in the career.
    referee::Medal medal_on(std::uint64_t digest) const;
    /// Keeps the better of the two. Returns whether that is this one.
    bool award_medal(std::uint64_t digest, referee::Medal medal);
    /// Awards what the best score on a judged track's board earns, since a run may end before the referee has done.
    /// `rules` are the track's. Does nothing while the judgement has no medals. Returns the medal that is now held.
    referee::Medal award_medal(const runner::Rulebook& rules, const referee::Judgement& judgement);

    TrackLibrary& tracks() { return tracks_; }
    const TrackLibrary& tracks() const { return tracks_; }

    /// It stays at one address.
    const Settings& settings() const { return settings_; }
    /// They count from now on, even if they cannot be written, which is added to the notices. Only what has
    /// changed is merged into the file, so another copy's changes stand, and count here from the next start.
    void change_settings(const Settings& settings);

    const Career& career() const { return career_; }
    /// False if it could not be read, so that an empty one does not mean a new player.
    bool career_known() const { return career_known_; }
    /// The same; what could not be written is tried again with the next.
    void add_to_career(const Career& more);
    /// Whether a hint has done its work. An id is in lower case, with no spaces. These are kept in the career.
    bool has_learnt(std::string_view id) const;
    void learn(std::string_view id);
    /// That the menus offer: one more than the highest that an unmarked run has shipped at, up to the last.
    int highest_severity() const;

    /// All that is saved, replays included, as one file that any other copy of the game can import.
    core::NamedText export_all();
    /// Adds what was exported to what is here, and loses no play of either. Returns what to tell the player. Throws
    /// core::InputError, having changed nothing, if the file is faulty.
    std::string import_all(const core::NamedText& file);
    static bool is_export(const core::NamedText& file);

private:
    Storage storage() const;
    Placement edit_leaderboard(const std::string& day, const BoardId& id, const std::function<int(Leaderboard&)>& edit);
    Placement edit_separate_board(const std::string& day, const BoardId& id,
                                  const std::function<int(Leaderboard&)>& edit);
    /// Puts them at the end of the list of recorded runs, and removes the replays that it has no more room for.
    void list_as_recorded(const std::vector<std::string>& run_ids);
    bool reload_boards();
    /// Nothing while a board cannot be read, or has been kept aside for mending, since it may want any of them.
    std::optional<std::set<std::string>> runs_on_boards();

    std::shared_ptr<Store> store_;
    Leaderboards leaderboards_;
    DailyBoards daily_boards_;
    mutable std::map<BoardId, SeparateBoards> separate_boards_;  ///< Each is read when it is first asked for.
    mutable std::set<BoardId> read_since_reload_;
    ReplayLibrary replays_;
    TrackLibrary tracks_{*store_};
    Settings settings_;
    Settings settings_last_saved_;  ///< Or as they were read.
    Career career_;
    Career career_unsaved_;
    bool career_known_ = true;
    const region::WorldContent* content_;
    Profile profile_;
    region::Progress progress_;
    region::Progress progress_last_saved_;  ///< Or as it was read.
    mutable Notices notices_;
};

}  // namespace saves
