#include "present/common/route.hpp"

#include "sim/runner/replay/playback.hpp"
#include "data/replays/calendar.hpp"

namespace present {

Route chosen_run(runner::Replay opening) {
    Outing outing(std::move(opening));
    outing.again = outing.so_far;
    return {.place = Place::runner_game, .outing = std::move(outing)};
}

Route daily_run(const std::string& day) {
    return chosen_run({.setup = {.seed = *replays::daily_seed(day), .intro = runner::IntroMode::brief}, .day = day});
}

Route race(runner::Replay ghost) {
    runner::Replay opening{.setup = ghost.setup, .day = ghost.day};
    opening.setup.intro = std::min(opening.setup.intro, runner::IntroMode::brief);
    if (opening.setup.stage_index > 1 || opening.setup.at_boss) {
        opening.marks.add(runner::Mark::practice);
    }
    Route route = chosen_run(std::move(opening));
    route.outing->ghost = std::move(ghost);
    return route;
}

Route watch(runner::Replay replay, Place from) {
    return {.place = Place::replay, .outing = Outing(std::move(replay)), .from = from};
}

Outing as_of(Outing outing, const std::string& today) {
    runner::Replay& run = outing.so_far;
    if (run.ticks() == 0 && !run.day.empty() && run.day != today) {
        run.marks.add(runner::Mark::practice);
    }
    return outing;
}

Route retry(const Outing& outing) {
    if (!outing.again) {
        return {Place::runner_game, runner::IntroMode::brief};
    }
    Route route = chosen_run(*outing.again);
    route.outing->ghost = outing.ghost;
    return route;
}

Route quick_retry(const Outing& outing) {
    Route route = retry(outing);
    route.intro = runner::IntroMode::none;
    // One that is taken up in the middle must open as it first did, or its presses would fall on other ticks.
    if (route.outing && route.outing->so_far.ticks() == 0) {
        route.outing->so_far.setup.intro = runner::IntroMode::none;
    }
    return route;
}

Route retry_boss(const runner::Rulebook& rules, Outing outing) {
    outing.so_far = runner::back_to_boss(rules, outing.so_far);
    return {.place = Place::runner_game, .outing = std::move(outing)};
}

Route practise_from(Outing outing, core::Ticks ticks) {
    outing.so_far.marks.add(runner::Mark::practice);
    return chosen_run(runner::cut_short(std::move(outing.so_far), ticks));
}

}  // namespace present
