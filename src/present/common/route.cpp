#include "present/common/route.hpp"

#include "data/replays/calendar.hpp"
#include "sim/runner/replay/playback.hpp"

namespace present {
namespace {

/// Whatever its marks say, a run that chooses where it opens or what it meets is practice.
runner::Replay marked_if_drill(runner::Replay opening) {
    const runner::RunSetup& setup = opening.setup;
    if (setup.stage_index > 1 || setup.at_boss || setup.route.set_piece >= 0 || setup.route.boss >= 0 ||
        setup.track.from > 0 || setup.track.lane != runner::middle_lane) {
        opening.marks.add(runner::Mark::practice);
    }
    return opening;
}

}  // namespace

RunKind kind_of(const runner::Replay& replay) {
    return {replay.claims.ruleset.mode(), replay.setup.route.severity};
}

runner::Replay opening_of(RunKind kind, runner::RunSetup setup) {
    setup.route.severity = kind.mode == runner::Mode::ship ? kind.severity : 1;
    return runner::opening(kind.mode, setup);
}

Route following(const Route& last, Route next) {
    const bool was_in_corridor = last.place == Place::runner_game || last.place == Place::tutorial ||
                                 last.place == Place::replay || last.place == Place::show_me;
    if (next.request) {
        next.kind = kind_of(next.request->so_far);
    } else if (!next.kind) {
        next.kind = was_in_corridor ? last.kind.value_or(RunKind()) : RunKind();
    }
    if (next.place == Place::runner_menu && next.kind->mode == runner::Mode::track) {
        next.place = Place::tracks_menu;
        next.track = last.request ? last.request->so_far.setup.track.layout : nullptr;
    }
    return next;
}

Route new_run(runner::Mode mode, int severity, runner::IntroMode intro) {
    return {.place = Place::runner_game, .intro = intro, .kind = RunKind{mode, severity}};
}

Route chosen_run(runner::Replay opening) {
    RunRequest request(std::move(opening));
    request.again = request.so_far;
    return {.place = Place::runner_game, .request = std::move(request)};
}

Route track_run(runner::SharedTrack track) {
    return chosen_run(runner::opening(runner::TrackSetup{std::move(track)}));
}

Route daily_run(const std::string& day, runner::Mode mode) {
    runner::Replay opening = opening_of({mode}, {.seed = *replays::daily_seed(day), .intro = runner::IntroMode::brief});
    opening.day = day;
    return chosen_run(std::move(opening));
}

Route race(runner::Replay ghost) {
    runner::Replay opening{.setup = ghost.setup, .day = ghost.day, .claims = ghost.claims};
    opening.setup.intro = std::min(opening.setup.intro, runner::IntroMode::brief);
    Route route = chosen_run(marked_if_drill(std::move(opening)));
    route.request->ghost = std::move(ghost);
    return route;
}

Route race_author(const runner::Rulebook& rules, runner::SharedTrack track) {
    runner::Replay ghost = runner::opening(runner::TrackSetup{track});
    runner::Events events;
    runner::Run run(rules, ghost.setup, events);
    std::span presses(track->def().author_run);
    while (run.state() != runner::State::finished) {
        const bool pressed = !presses.empty() && presses.front().tick == run.tick();
        events.clear();
        step_on_tape(run, pressed ? presses.front().input : runner::Input(), events, ghost);
        presses = presses.subspan(pressed ? 1 : 0);
    }
    ghost.name = track->def().author.empty() ? "the author" : track->def().author;
    return run.summary().finished && !track->def().author_run.empty() ? race(std::move(ghost))
                                                                      : track_run(std::move(track));
}

Route watch(runner::Replay replay, Place from) {
    return {.place = Place::replay, .request = RunRequest(std::move(replay)), .from = from};
}

Route landing(runner::Replay linked) {
    const bool to_be_played = linked.ticks() == 0;
    return {.place = Place::hub,
            .request = RunRequest(to_be_played ? marked_if_drill(std::move(linked)) : std::move(linked))};
}

RunRequest as_of(RunRequest request, const std::string& today) {
    runner::Replay& run = request.so_far;
    if (run.ticks() == 0 && !run.day.empty() && run.day != today) {
        run.marks.add(runner::Mark::practice);
    }
    return request;
}

Route retry(const RunRequest& request) {
    const runner::SharedTrack& track = request.so_far.setup.track.layout;
    if (!request.again && !track) {
        const RunKind kind = kind_of(request.so_far);
        return new_run(kind.mode, kind.severity, runner::IntroMode::brief);
    }
    Route route = request.again ? chosen_run(*request.again) : track_run(track);
    route.request->ghost = request.ghost;
    route.request->visit = request.visit;
    route.at_once = track != nullptr;
    return route;
}

Route from_start_line(const RunRequest& request) {
    RunRequest whole = request;
    whole.again.reset();
    return retry(whole);
}

Route quick_retry(const RunRequest& request) {
    Route route = retry(request);
    route.intro = runner::IntroMode::none;
    // One that is taken up in the middle must open as it first did, or its presses would fall on other ticks.
    if (route.request && route.request->so_far.ticks() == 0) {
        route.request->so_far.setup.intro = runner::IntroMode::none;
    }
    return route;
}

Route retry_checkpoint(const runner::Rulebook& rules, RunRequest request) {
    request.so_far = runner::back_to_checkpoint(rules, request.so_far);
    return {.place = Place::runner_game, .request = std::move(request), .at_once = rules.mode() == runner::Mode::track};
}

Route run_on(const runner::Rulebook& rules, RunRequest request) {
    request.so_far = runner::past_release(rules, std::move(request.so_far));
    return {.place = Place::runner_game, .request = std::move(request)};
}

Route practise_from(RunRequest request, core::Ticks ticks) {
    request.so_far.marks.add(runner::Mark::practice);
    Route route = chosen_run(runner::cut_short(std::move(request.so_far), ticks));
    route.request->visit = std::move(request.visit);
    return route;
}

}  // namespace present
