#include "data/saves/leaderboard.hpp"

#include <algorithm>
#include <functional>

#include "data/replays/player_name.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/replay/replay.hpp"

namespace saves {

int Leaderboard::add(LeaderboardEntry entry) {
    const auto place = std::ranges::upper_bound(entries_, entry.score, std::greater{}, &LeaderboardEntry::score);
    const int rank = static_cast<int>(place - entries_.begin()) + 1;
    if (rank > capacity) {
        return 0;
    }
    entry.name = replays::sanitise_name(entry.name);
    entries_.insert(place, std::move(entry));
    if (entries_.size() > capacity) {
        entries_.pop_back();
    }
    return rank;
}

void Leaderboard::remove(std::string_view run_id) {
    std::erase_if(entries_, [&](const LeaderboardEntry& entry) { return entry.run_id == run_id; });
}

void Leaderboard::keep_best(int count) {
    entries_.resize(std::min<std::size_t>(entries_.size(), count));
}

int Leaderboard::rename(std::string_view run_id, std::string_view name) {
    const auto found = std::ranges::find(entries_, run_id, &LeaderboardEntry::run_id);
    if (found == entries_.end()) {
        return 0;
    }
    found->name = replays::sanitise_name(name);
    return static_cast<int>(found - entries_.begin()) + 1;
}

BoardId board_for(const runner::Rulebook& rules, int severity, const runner::TrackLayout* track) {
    BoardId id(rules.ruleset, severity);
    id.track = track != nullptr ? track->digest() : 0;
    id.packs = rules.packs.empty() ? 0 : fingerprint(rules.catalog);
    return id;
}

BoardId board_for(const runner::Replay& replay) {
    BoardId id(replay.claims.ruleset, replay.setup.route.severity);
    id.track = replay.setup.track.layout ? replay.setup.track.layout->digest() : 0;
    id.packs = replay.claims.packs.empty() ? 0 : replay.claims.content;
    return id;
}

bool is_ranked(const runner::Replay& replay) {
    return replay.marks.empty() ||
           (replay.marks == runner::Marks{runner::Mark::modded} && !replay.claims.packs.empty());
}

}  // namespace saves
