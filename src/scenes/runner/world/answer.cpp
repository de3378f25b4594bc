#include "scenes/runner/world/answer.hpp"

namespace scenes {

Answer answer_to(const runner::HazardDef& shape, runner::LaneMask blocked, int lane) {
    if (shape.hint == runner::DodgeHint::roll || shape.hint == runner::DodgeHint::roll_or_jump) {
        return Answer::roll;
    }
    if (shape.hint != runner::DodgeHint::lane) {
        return Answer::jump;
    }
    for (int steps = 1; steps < runner::lane_count; ++steps) {
        if (lane - steps >= 0 && !runner::has_lane(blocked, lane - steps)) {
            return Answer::left;
        }
        if (lane + steps < runner::lane_count && !runner::has_lane(blocked, lane + steps)) {
            return Answer::right;
        }
    }
    return lane == 0 ? Answer::right : Answer::left;
}

Answer answer_to(const runner::BeamState& beam, const runner::Tuning& tuning) {
    return beam.bottom >= tuning.rolling_height ? Answer::roll : Answer::jump;
}

gfx::Color color_of(Answer answer) {
    constexpr std::array colors{art::amber, art::cyan, art::magenta, art::magenta};
    return colors[static_cast<std::size_t>(answer)];
}

float chevron_turn(Answer answer) {
    constexpr std::array turns{0.0f, gfx::pi, gfx::pi / 2, -gfx::pi / 2};
    return turns[static_cast<std::size_t>(answer)];
}

}  // namespace scenes
