#include "sim/lab/drive/script.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "sim/lab/course.hpp"

namespace lab {
namespace {

constexpr vec2 north{0, -1};
constexpr vec2 south{0, 1};
constexpr vec2 east{1, 0};
constexpr vec2 west{-1, 0};
constexpr vec2 north_east{std::numbers::sqrt2 / 2, -std::numbers::sqrt2 / 2};

/// Metres of level floor before and after a terrain.
constexpr float run_up = 3;

/// Writes moves at one creature's paces.
struct ScriptBuilder {
    Paces paces;

    Move wait(double seconds) const { return hold(seconds, {}, paces); }
    Move go(double seconds, vec2 velocity) const { return hold(seconds, {.velocity = velocity}, paces); }
    Move cover(float metres, float speed) const { return go(metres / speed, north * speed); }
    Move strafe(double seconds, vec2 velocity) const {
        return hold(seconds, {.velocity = velocity, .strafe = true}, paces);
    }
    Move creep(double seconds, vec2 velocity) const {
        return hold(seconds, {.velocity = velocity, .crouch = true}, paces);
    }
    Move jump(double seconds, vec2 velocity) const {
        return hold(seconds, {.velocity = velocity, .jump = true}, paces);
    }

    /// Leans on the stick smoothly, heading north.
    std::vector<Move> sweep(double seconds, float from, float to) const {
        std::vector<Move> moves;
        const core::Ticks ticks = core::to_ticks(seconds);
        for (core::Ticks tick = 1; tick <= ticks; ++tick) {
            const float share = static_cast<float>(tick) / static_cast<float>(ticks);
            moves.push_back(go(core::tick_seconds, north * std::lerp(from, to, share)));
        }
        return moves;
    }

    /// Rolls the stick once round, to the left from north.
    std::vector<Move> circle(double seconds, float speed) const {
        std::vector<Move> moves;
        const core::Ticks ticks = core::to_ticks(seconds);
        for (core::Ticks tick = 1; tick <= ticks; ++tick) {
            const double angle = 2 * std::numbers::pi * tick / ticks;
            moves.push_back(go(core::tick_seconds, vec2(-std::sin(angle), -std::cos(angle)) * speed));
        }
        return moves;
    }
};

Script gait_trials(const ScriptBuilder& by) {
    const Paces& pace = by.paces;
    return {{{0, 0, 0},
             {{"idle", {by.wait(3)}},
              {"start walking", {by.go(1.5, north * pace.walk)}},
              {"walk", {by.go(5, north * pace.walk)}},
              {"stop walking", {by.wait(1.5)}},
              {"slow walk", {by.go(4, north * pace.walk / 2.0f)}},
              {"short starts",
               {by.wait(0.7), by.go(0.2, north * pace.jog), by.wait(0.7), by.go(0.4, north * pace.jog), by.wait(1)}}}},
            {{0, 0, 16}, {{"jog", {by.go(4, north * pace.jog)}}, {"run", {by.go(3, north * pace.run)}}}},
            {{0, 0, 28}, {{"speed up", by.sweep(5, 0, pace.sprint)}, {"slow down", by.sweep(4, pace.sprint, 0)}}},
            {{0, 0, 22},
             {{"sprint start", {by.go(1, north * pace.sprint)}},
              {"sprint", {by.go(2.5, north * pace.sprint)}},
              {"hard stop", {by.wait(1.5)}}}},
            // Each burst is a little longer, so that the stops catch the stride at different points.
            {{0, 0, 20},
             {{"repeated stops",
               {by.go(0.8, north * pace.sprint), by.wait(0.8), by.go(0.9, north * pace.sprint), by.wait(0.8),
                by.go(1.0, north * pace.sprint), by.wait(1)}}}}};
}

Script turning_trials(const ScriptBuilder& by) {
    const Paces& pace = by.paces;
    return {
        {{0, 0, 12},
         {{"walking pivots",
           {by.go(1.2, north * pace.walk), by.go(1.3, south * pace.walk), by.go(1.1, east * pace.walk),
            by.go(1.2, north * pace.walk)}},
          {"running pivots",
           {by.go(1, north * pace.run), by.go(1.3, south * pace.run), by.go(1.1, west * pace.run),
            by.go(1, north * pace.run)}},
          {"circle", by.circle(3, pace.run)}}},
        {{0, 0, 8},
         {{"strafe", {by.strafe(2, east * pace.walk), by.strafe(2, west * pace.walk)}},
          {"fast strafe",
           {by.strafe(1.5, west * pace.jog), by.strafe(1.5, east * pace.jog), by.strafe(1.5, north_east * pace.jog)}},
          {"backward", {by.strafe(2.5, south * pace.walk), by.strafe(2, south * pace.jog)}}}}};
}

Trial crouch_and_jump_trial(const ScriptBuilder& by) {
    const Paces& pace = by.paces;
    return {
        {0, 0, 14},
        {{"crouch", {by.creep(1, {}), by.creep(4, north * pace.crouch), by.wait(1)}},
         {"standing jump", {by.jump(1.5, {})}},
         {"running jumps",
          {by.go(1, north * pace.run), by.jump(1.3, north * pace.run), by.jump(0.5, north * pace.run), by.wait(1.5)}}}};
}

Trial hill_trial(const ScriptBuilder& by, const Hill& hill, std::string_view name, std::string_view gait, float speed) {
    return {{hill.x, 0, run_up},
            {{fmt::format("{} up, {}", name, gait), {by.cover(run_up + hill.up + hill.top / 2, speed)}},
             {fmt::format("{} down, {}", name, gait), {by.cover(hill.top / 2 + hill.down + run_up / 2, speed)}}}};
}

Script terrain_trials(const ScriptBuilder& by, std::string_view gait, float speed) {
    return {hill_trial(by, ramps, "ramp", gait, speed),
            hill_trial(by, stairs, "stairs", gait, speed),
            {{bumps_x, 0, 1}, {{fmt::format("bumps, {}", gait), {by.cover(bumps_length + 1, speed)}}}}};
}

Move tap(double seconds, input::Actions actions) {
    return {core::to_ticks(seconds), {.pressed = actions}};
}

}  // namespace

core::Ticks Segment::length() const {
    core::Ticks total = 0;
    for (const Move& move : moves) {
        total += move.ticks;
    }
    return total;
}

Controls Segment::controls_at(core::Ticks tick) const {
    for (const Move& move : moves) {
        if (tick < move.ticks) {
            return tick == 0 ? move.controls : Controls{.held = move.controls.held};
        }
        tick -= move.ticks;
    }
    return {};
}

Move hold(double seconds, const physics::Intent& intent, const Paces& paces) {
    return {core::to_ticks(seconds), controls_for(intent, paces)};
}

Script course_script(const Paces& paces) {
    const ScriptBuilder by{paces};
    Script script;
    for (const Script& part : {gait_trials(by), turning_trials(by), Script{crouch_and_jump_trial(by)},
                               terrain_trials(by, "walk", paces.walk), terrain_trials(by, "run", paces.run)}) {
        script.insert(script.end(), part.begin(), part.end());
    }
    return script;
}

Script corridor_script() {
    using enum input::Action;
    // The pauses are uneven, so that the changes catch the stride at different points. The last pair crosses two lanes.
    const std::vector<Move> weave{tap(0.45, {left}), tap(0.55, {right}), tap(0.4, {right}), tap(0.15, {left}),
                                  tap(0.5, {left}),  tap(0.2, {jump}),   tap(1, {right})};
    Script script;
    for (const float speed : corridor_speeds) {
        // Half the way is before the origin, where positions are most precise.
        script.push_back({.start = {0, 0, 2.5f * speed},
                          .segments = {{fmt::format("corridor {} m/s", speed), {tap(2, {})}},
                                       {fmt::format("lane changes {} m/s", speed), weave}},
                          .corridor_speed = speed});
    }
    return script;
}

}  // namespace lab
