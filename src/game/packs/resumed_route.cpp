#include "game/packs/resumed_route.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/tracks/open_track.hpp"
#include "engine/core/input_error.hpp"

namespace game {
namespace {

using present::Place;

runner::SharedTrack resumed_track(runner::SharedTrack track, const GameRules& before, const GameRules& now) {
    if (!track) {
        return nullptr;
    }
    const auto old = std::ranges::find(before.tracks, track->def(), &runner::ListedTrack::track);
    const auto same = old == before.tracks.end() ? now.tracks.end()
                                                 : std::ranges::find(now.tracks, old->id, &runner::ListedTrack::id);
    if (same != now.tracks.end()) {
        track = runner::lay_out_track(same->track);
    }
    tracks::rules_of(track->def(), now.rulesets());
    return track;
}

/// A drill names its boss or set piece by index, which a new record shifts.
template <class Record>
int resumed_index(int index, const std::vector<Record>& before, const std::vector<Record>& now,
                  std::string Record::* id) {
    if (index < 0) {
        return index;
    }
    const auto found = std::ranges::find(now, before.at(index).*id, id);
    if (found == now.end()) {
        throw core::InputError(fmt::format(R"(there is no "{}" any more)", before[index].*id));
    }
    return static_cast<int>(found - now.begin());
}

void resume_opening(runner::Replay& opening, const GameRules& before, const GameRules& now) {
    runner::RunSetup& setup = opening.setup;
    setup.track.layout = resumed_track(setup.track.layout, before, now);
    const runner::Catalog& old = before.rulesets().current(runner::Mode::ship).catalog;
    const runner::Catalog& catalog = now.rulesets().current(runner::Mode::ship).catalog;
    setup.route.boss = resumed_index(setup.route.boss, old.bosses, catalog.bosses, &runner::BossDef::kind);
    setup.route.set_piece =
        resumed_index(setup.route.set_piece, old.set_pieces, catalog.set_pieces, &runner::SetPieceDef::id);
}

}  // namespace

bool survives_reload(const present::Route& route) {
    if (!route.request) {
        return route.place != Place::quit;
    }
    const present::RunRequest& request = *route.request;
    return route.place == Place::runner_game && request.so_far.ticks() == 0 && request.so_far.legs.size() == 1 &&
           request.so_far.setup.track.from == 0 && !request.ghost;
}

bool can_start_over(const present::Route& route) {
    if (route.place == Place::runner_game) {
        return survives_reload(route) && route.request && route.request->so_far.marks.has(runner::Mark::practice);
    }
    return survives_reload(route) && route.place != Place::tutorial;
}

present::Route resumed(present::Route route, const GameRules& before, const GameRules& now) {
    if (route.place == Place::region && !route.region.empty() && !now.content.regions.contains(route.region)) {
        throw core::InputError(fmt::format(R"(there is no region "{}" any more)", route.region));
    }
    if (route.kind && !now.rulesets().has(route.kind->mode)) {
        throw core::InputError("that mode cannot be played with these packs");
    }
    route.track = resumed_track(route.track, before, now);
    if (route.request) {
        // It points into the old rules.
        route.request->visit.reset();
        resume_opening(route.request->so_far, before, now);
    }
    if (route.request && route.request->again) {
        resume_opening(*route.request->again, before, now);
    }
    return route;
}

}  // namespace game
