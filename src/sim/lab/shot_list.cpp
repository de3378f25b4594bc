#include "sim/lab/shot_list.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "sim/lab/moves/move_script.hpp"

namespace lab {
namespace {

constexpr vec3 open_floor{-18, 0, 24};
/// Near the edge, where the steps are seen in profile.
constexpr vec3 stair_foot{stairs.x + terrain_width / 2 - 0.7f, 0, 2};

physics::Intent northward(float speed) {
    return {.velocity = {0, -speed}};
}

Trial trial_of(vec3 start, const Move& lead_in, const Move& filmed) {
    return {start, {{"lead-in", {lead_in}}, {"filmed", {filmed}}}};
}

std::vector<FilmShot> gait_shots(const Subject& subject) {
    const Paces& pace = subject.paces;
    const auto steady = [&pace](std::string name, const physics::Intent& intent) {
        return FilmShot{std::move(name), trial_of(open_floor, hold(2, intent, pace), hold(3, intent, pace))};
    };
    const bool four_legged = subject.rig->four_legged;
    return {steady("crouch", {.velocity = {0, -pace.crouch}, .crouch = true}),
            steady("walk", northward(pace.walk)),
            steady(four_legged ? "trot" : "jog", northward(pace.jog)),
            steady(four_legged ? "gallop" : "run", northward(pace.run)),
            steady("sprint", northward(pace.sprint)),
            steady("strafe", {.velocity = {pace.walk, 0}, .strafe = true})};
}

std::vector<FilmShot> moment_shots(const Subject& subject) {
    const Paces& pace = subject.paces;
    const Move walking = hold(3, northward(pace.walk), pace);
    const auto walk_for = [&pace](float metres) { return hold(metres / pace.walk, northward(pace.walk), pace); };
    const Move leap = hold(0.9, {.velocity = {0, -pace.jog}, .jump = true}, pace);
    return {{"idle", trial_of(open_floor, hold(1, {}, pace), hold(8, {}, pace)), false},
            {"jump", trial_of(open_floor, hold(2, northward(pace.jog), pace), leap), false},
            {"stop", trial_of(open_floor, hold(2, northward(pace.sprint), pace), hold(0.8, {}, pace)), false},
            {"stairs-up", trial_of(stair_foot, walk_for(3), walking)},
            {"stairs-down", trial_of(stair_foot, walk_for(3 + stairs.up + stairs.top), walking)}};
}

FilmShot corridor_shot(float speed) {
    Trial trial = trial_of({0, 0, 2 * speed}, {core::to_ticks(2)}, {core::to_ticks(2)});
    trial.corridor_speed = speed;
    return {fmt::format("corridor-{}", speed), trial};
}

/// Some seconds of one of the move script's segments, after all that leads up to it.
FilmShot move_shot(std::string name, std::string_view segment, double from, double seconds) {
    for (Trial trial : move_script()) {
        const auto found = std::ranges::find(trial.segments, segment, &Segment::name);
        if (found == trial.segments.end()) {
            continue;
        }
        Segment lead_in;
        Segment filmed;
        for (core::Ticks tick = 0; tick < core::to_ticks(from + seconds); ++tick) {
            (tick < core::to_ticks(from) ? lead_in : filmed).moves.push_back({1, found->controls_at(tick)});
        }
        trial.segments.erase(found, trial.segments.end());
        trial.segments.insert(trial.segments.end(), {lead_in, filmed});
        return {std::move(name), trial, false};
    }
    throw std::invalid_argument(fmt::format("the move script has no segment called {}", segment));
}

std::vector<FilmShot> move_shots() {
    return {move_shot("glide", "glide", 0.55, 0.8),
            move_shot("glide-turn", "glide, turn", 0, 0.8),
            move_shot("glide-dive", "glide, dive", 0, 1.1),
            move_shot("glide-updraft", "glide, updraft", 0.8, 0.45),
            move_shot("swim-in", "swim, in", 1.4, 0.8),
            move_shot("swim", "swim", 0.3, 0.52),
            move_shot("swim-treading", "swim, treading", 0.9, 1.1),
            move_shot("flounder", "flounder", 0.42, 0.77),
            move_shot("climb-up", "climb up", 0.3, 0.3),
            move_shot("climb-sideways", "climb sideways", 0.5, 0.3),
            move_shot("climb-down", "climb down", 0.5, 0.3),
            move_shot("climb-over", "climb over the top", 0, 0.8),
            move_shot("climb-crag", "climb a crag", 1.5, 0.3),
            move_shot("burrow-in", "burrow, in", 0.1, 0.65),
            move_shot("burrow-out", "burrow, out", 0.25, 0.9)};
}

}  // namespace

std::vector<FilmShot> shots_for(const Subject& subject) {
    std::vector<FilmShot> shots = gait_shots(subject);
    std::ranges::move(moment_shots(subject), std::back_inserter(shots));
    if (subject.has_moves) {
        std::ranges::move(move_shots(), std::back_inserter(shots));
    }
    if (subject.runs_the_corridor) {
        std::ranges::transform(corridor_speeds, std::back_inserter(shots), corridor_shot);
    }
    return shots;
}

std::vector<std::size_t> pick_frames(const FilmShot& shot, const Film& film, int count) {
    const FrameSpan whole{0, film.seen.size()};
    const FrameSpan span = shot.one_stride ? first_stride(film.seen).value_or(whole) : whole;
    std::vector<std::size_t> frames(count);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        frames[index] = span.first + (span.last - span.first) * index / frames.size();
    }
    return frames;
}

}  // namespace lab
