#include "present/menus/tracks/track_standing.hpp"

namespace present {

TrackStanding standing_on(const Services& services, const TrackEntry& entry) {
    if (!entry.playable()) {
        return {};
    }
    const auto& runs = services.state.leaderboard({}, saves::board_for(*entry.rules, 1, entry.track.get())).entries();
    return {.medal = services.state.medal_on(entry.track->digest()),
            .best = runs.empty() ? std::nullopt : std::optional(runs.front().score)};
}

MedalTally tally_medals(const Services& services) {
    MedalTally tally{.tracks = static_cast<int>(services.tracks.size())};
    for (const runner::ListedTrack& listed : services.tracks) {
        const auto medal = static_cast<std::size_t>(services.state.medal_on(digest_of(listed.track)));
        for (std::size_t lesser = 0; lesser < std::min(medal, tally.won.size()); ++lesser) {
            ++tally.won.at(lesser);
        }
    }
    return tally;
}

}  // namespace present
