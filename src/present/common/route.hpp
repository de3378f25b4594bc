// Where the game is to go next, and the ways of asking for a run. The router publishes each as its scene is made.
#pragma once

#include "sim/region/almanac/basics.hpp"
#include "sim/runner/replay/replay.hpp"

namespace present {

enum class Place : std::uint8_t { hub, runner_menu, runner_game, tutorial, replay, show_me, region, lab, quit };

/// A run with all that was chosen about it.
struct Outing {
    explicit Outing(runner::Replay played) : so_far(std::move(played)) {}

    runner::Replay so_far;                ///< A run takes up from its end, and a viewer shows it.
    std::optional<runner::Replay> again;  ///< What Retry takes up from. Without it, Retry deals a new track.
    std::optional<runner::Replay> ghost;
};

struct Route {
    Place place = Place::hub;
    runner::IntroMode intro = runner::IntroMode::none;  ///< Of a run that has no outing, and so a new track.
    std::optional<Outing> outing;
    region::Id region;
    Place from = Place::hub;  ///< What a viewer goes back to. For the hub, `replay` reopens the list of them.
};

/// A run that opens as `opening` does, and does so again on Retry.
Route chosen_run(runner::Replay opening);
Route daily_run(const std::string& day);
/// On the ghost's track, and so on its day's if it has one.
Route race(runner::Replay ghost);
Route watch(runner::Replay replay, Place from);

/// A daily run that is yet to begin becomes practice once its day is over.
Outing as_of(Outing outing, const std::string& today);

Route retry(const Outing& outing);
/// The same, with no intro.
Route quick_retry(const Outing& outing);
/// The outing must have ended in a fight.
Route retry_boss(const runner::Rulebook& rules, Outing outing);
/// `ticks` into the outing's last leg.
Route practise_from(Outing outing, core::Ticks ticks);

}  // namespace present
