// Routes, which name the next scene, and the requests that start a run. The router publishes each route as it makes the
// scene.
#pragma once

#include "sim/region/records/basics.hpp"
#include "sim/runner/replay/replay.hpp"

namespace present {

enum class Place : std::uint8_t {
    hub,
    runner_menu,
    runner_game,
    tutorial,
    replay,
    show_me,
    region,
    lab,
    tracks_menu,
    editor,
    packs,
    quit
};

class TrackVisit;

/// A run with all that was chosen about it.
struct RunRequest {
    explicit RunRequest(runner::Replay played) : so_far(std::move(played)) {}

    runner::Replay so_far;                ///< A run takes up from its end, and a viewer shows it.
    std::optional<runner::Replay> again;  ///< What Retry takes up from. Without it, Retry deals a new track.
    std::optional<runner::Replay> ghost;  ///< On a track, none means the player's best run.
    std::shared_ptr<TrackVisit> visit;    ///< What earlier attempts at the same track have worked out.
};

/// Which game a run is. Classic has only the first severity.
struct RunKind {
    runner::Mode mode = runner::Mode::classic;
    int severity = 1;

    bool operator==(const RunKind&) const = default;
};

RunKind kind_of(const runner::Replay& replay);
/// A replay that has yet to be played.
runner::Replay opening_of(RunKind kind, runner::RunSetup setup);

struct Route {
    Place place = Place::hub;
    runner::IntroMode intro = runner::IntroMode::none;  ///< Of a run that has no request, and so a new track.
    std::optional<RunRequest> request;
    region::Id region;
    Place from = Place::hub;  ///< What a viewer goes back to. For the hub, `replay` reopens the list of them.
    /// Of a run that has no request, of the one that the tutorial leads to, or of the runner's menu. See `following`.
    std::optional<RunKind> kind;
    /// For the menu of tracks, the one to show. For the editor, one to start a new draft from, unless `draft` is given.
    runner::SharedTrack track;
    std::string draft;     ///< The id of one in the library of tracks.
    bool at_once = false;  ///< It is cut to, with no fade.
};

/// `next` with its kind filled in: its request's, its own, or else that of the run, tutorial or replay that `last` led
/// to. So each of those leads on and back within its own mode, and from anywhere else no kind means Classic.
Route following(const Route& last, Route next);

/// A run on a new track, as each Retry of it is.
Route new_run(runner::Mode mode, int severity, runner::IntroMode intro);
/// A run that opens as `opening` does, and does so again on Retry.
Route chosen_run(runner::Replay opening);
/// From the start line, as each Retry of it is.
Route track_run(runner::SharedTrack track);
Route daily_run(const std::string& day, runner::Mode mode = runner::Mode::classic);
/// On the ghost's track, and so under its rules, and on its day's if it has one.
Route race(runner::Replay ghost);
/// Against the run that its author left in it, or from the start line alone if there is none that finishes. `rules` are
/// the track's.
Route race_author(const runner::Rulebook& rules, runner::SharedTrack track);
Route watch(runner::Replay replay, Place from);
/// The hub, showing what a link brought: a verified run, or the opening of a seed's or a day's, which has no ticks.
Route landing(runner::Replay linked);

/// A daily run that is yet to begin becomes practice once its day is over.
RunRequest as_of(RunRequest request, const std::string& today);

/// On a track, this and `retry_checkpoint` are at once.
Route retry(const RunRequest& request);
/// The same, with no intro.
Route quick_retry(const RunRequest& request);
/// At once, from the start line of the request's track, wherever it opened.
Route from_start_line(const RunRequest& request);
/// The request must have ended in a fight, or past a track's checkpoint.
Route retry_checkpoint(const runner::Rulebook& rules, RunRequest request);
/// The request must have ended in a release. The result will take the place of that one's on its board.
Route run_on(const runner::Rulebook& rules, RunRequest request);
/// `ticks` into the request's last leg.
Route practise_from(RunRequest request, core::Ticks ticks);

}  // namespace present
