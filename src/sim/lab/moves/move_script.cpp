#include "sim/lab/moves/move_script.hpp"

#include <cmath>
#include <numbers>

#include "sim/lab/moves/playground.hpp"

namespace lab {
namespace {

constexpr input::Tilt stick_up{0, 1};
constexpr input::Tilt stick_down{0, -1};
constexpr input::Tilt stick_left{-1, 0};
constexpr input::Tilt stick_right{1, 0};

Move held_for(double seconds, const input::Held& held = {}) {
    return {core::to_ticks(seconds), {.held = held}};
}

Move jumping_for(double seconds, const input::Held& held) {
    return {core::to_ticks(seconds), {.held = held, .pressed = {input::Action::jump}}};
}

/// Rolls the stick once round, to the left from north.
std::vector<Move> stick_circle(double seconds, input::Held held) {
    std::vector<Move> moves;
    const core::Ticks ticks = core::to_ticks(seconds);
    for (core::Ticks tick = 1; tick <= ticks; ++tick) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(tick) / static_cast<float>(ticks);
        held.move = {-std::sin(angle), std::cos(angle)};
        moves.push_back({1, {.held = held}});
    }
    return moves;
}

Segment free_segment(std::string name, std::vector<Move> moves) {
    return {std::move(name), std::move(moves), Footing::none};
}

Segment face_segment(std::string name, std::vector<Move> moves) {
    return {std::move(name), std::move(moves), Footing::face};
}

Trial playground_trial(glm::vec2 place, float height, std::vector<Segment> segments) {
    return {.start = {place.x, height, place.y}, .segments = std::move(segments), .venue = Venue::playground};
}

Trial glide_trial() {
    const input::Held onward{.move = stick_up, .hop = true};
    return playground_trial(
        playground::tower.at, playground::tower.height,
        {free_segment("glide", {held_for(0.3, {.move = stick_up}), jumping_for(2, onward)}),
         free_segment("glide, turn", stick_circle(2.4, onward)),
         free_segment("glide, dive", {held_for(1.1, {.move = stick_up, .sprint = true, .hop = true})}),
         free_segment("glide, updraft", {held_for(2, onward)}),
         free_segment("glide, drift", {held_for(1.3, onward), held_for(2.2, {.hop = true})}),
         free_segment("glide, landing", {held_for(2, {.hop = true})})});
}

Script water_trials() {
    const glm::vec2 shore = playground::pond + glm::vec2(0, 15);
    const input::Held onward{.move = stick_up};
    Trial floundering =
        playground_trial(shore, 0,
                         {free_segment("flounder, in", {held_for(0.9, onward), jumping_for(0.8, onward)}),
                          free_segment("flounder", {held_for(1.2)}), free_segment("flounder, out", {held_for(2.5)})});
    floundering.can_swim = false;
    return {
        playground_trial(shore, 0,
                         {free_segment("swim, in", {held_for(0.9, onward), jumping_for(1.3, onward)}),
                          free_segment("swim", {held_for(1, onward)}), free_segment("swim, treading", {held_for(2)}),
                          free_segment("swim, fast turn", stick_circle(2.5, {.sprint = true})),
                          free_segment("swim, leap", {jumping_for(1.3, onward)}),
                          free_segment("swim, out", {held_for(2.2, onward), held_for(0.5)})}),
        floundering};
}

Script climb_trials() {
    const region::Solid& wall = playground::wall;
    const input::Held onward{.move = stick_up};
    const auto nudge = [](input::Tilt stick) { return held_for(0.3, {.move = stick}); };
    return {
        playground_trial(
            wall.at + glm::vec2(0, wall.half.y + 1.5f), 0,
            {face_segment("climb, onto", {held_for(0.8, onward)}), face_segment("climb up", {held_for(1.2, onward)}),
             face_segment("climb sideways",
                          {held_for(1.2, {.move = stick_right}), held_for(1.2, {.move = stick_left})}),
             face_segment("climb down", {held_for(1, {.move = stick_down}), held_for(0.6)}),
             face_segment("climb, fits and starts", {nudge(stick_up), nudge(stick_down), nudge({}), nudge(stick_left),
                                                     nudge({0.7f, 0.7f}), held_for(1, {.move = {0, 0.3f}}), nudge({})}),
             face_segment("climb fast", {held_for(0.35, {.move = stick_up, .sprint = true})}),
             face_segment("climb over the top", {held_for(0.9, onward), held_for(0.6)})}),
        playground_trial(playground::crag.at + glm::vec2(1, playground::crag.radius + 1), 0,
                         {face_segment("climb a crag", {held_for(2.2, onward), held_for(0.7, {.move = stick_left})})}),
        playground_trial(wall.at + glm::vec2(0, wall.half.y + 1), 0,
                         {face_segment("climb, kick off", {held_for(1.2, onward), jumping_for(1.5, {})})})};
}

Trial burrow_trial() {
    return playground_trial(playground::holes.front() + glm::vec2(0, 1.2f), 0,
                            {free_segment("burrow, in", {held_for(0.1), held_for(0.5, {.crouch = true})}),
                             free_segment("burrow", {held_for(0.8)}), free_segment("burrow, out", {held_for(1.3)})});
}

}  // namespace

Script move_script() {
    Script script{glide_trial()};
    for (const Script& part : {water_trials(), climb_trials(), Script{burrow_trial()}}) {
        script.insert(script.end(), part.begin(), part.end());
    }
    return script;
}

}  // namespace lab
