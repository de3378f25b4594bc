// The ten best runs, as a plain value. GameState keeps it on disk.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/runner/rulebook/ruleset_id.hpp"

namespace runner {
struct Replay;
struct Rulebook;
class TrackLayout;
}  // namespace runner

namespace saves {

struct LeaderboardEntry {
    std::string run_id;
    std::string name;
    std::int64_t score = 0;
    double duration = 0;  ///< Seconds.
    std::uint64_t seed = 0;
    std::int64_t submitted_at = 0;  ///< Unix time, in seconds.
    bool shipped = false;           ///< Whether a run of Ship It got as far as its release.

    bool operator==(const LeaderboardEntry&) const = default;
};

/// A rank runs from 1 to `capacity`; 0 means "not on the board".
class Leaderboard {
public:
    static constexpr int capacity = 10;
    /// Each entry has a replay, and a player may finish thousands of tracks.
    static constexpr int track_capacity = 3;

    /// Best first.
    const std::vector<LeaderboardEntry>& entries() const { return entries_; }

    /// Returns the entry's rank. It goes below any equal score that is already there.
    int add(LeaderboardEntry entry);

    void remove(std::string_view run_id);
    /// Drops the entries below that rank.
    void keep_best(int count);

    /// Returns the run's rank, and changes nothing if that is 0.
    int rename(std::string_view run_id, std::string_view name);

private:
    std::vector<LeaderboardEntry> entries_;
};

/// Scores are compared only within one version of a ruleset, one severity, one track and one set of packs. Only Ship It
/// has more than the first severity.
struct BoardId {
    BoardId(runner::RulesetId rules = {}, int rung = 1) : ruleset(std::move(rules)), severity(rung) {}

    runner::RulesetId ruleset;
    int severity;
    std::uint64_t track = 0;  ///< Its digest, or 0 in the dealt modes.
    std::uint64_t packs = 0;  ///< The fingerprint of the catalog with the packs in it, or 0 with none.

    /// Whether it has a file of its own, where a release that knows no tracks or packs cannot take it for another.
    bool separate() const { return track != 0 || packs != 0; }

    auto operator<=>(const BoardId&) const = default;
};

/// The board of a run under those rules, packs and all.
BoardId board_for(const runner::Rulebook& rules, int severity, const runner::TrackLayout* track = nullptr);
/// The same by what a replay claims, so its rules need not be at hand.
BoardId board_for(const runner::Replay& replay);

/// Whether a run may go on its board: it has no marks, or only that of the packs which the board is for.
bool is_ranked(const runner::Replay& replay);

/// Each that has been played.
using Leaderboards = std::map<BoardId, Leaderboard>;

/// By date, for the last `days_kept` on which one was played.
using DailyBoards = std::map<std::string, Leaderboards, std::less<>>;
inline constexpr std::size_t days_kept = 30;

/// All that one separate `BoardId` has.
struct SeparateBoards {
    Leaderboard main;
    std::map<std::string, Leaderboard, std::less<>> days;
};

}  // namespace saves
