#include "sim/referee/evasion.hpp"

namespace referee {

std::span<const Evasion> evasions_named_by(runner::DodgeHint hint) {
    static constexpr std::array in_order{Evasion::roll, Evasion::jump, Evasion::lane};
    const std::span<const Evasion> all = in_order;
    switch (hint) {
        case runner::DodgeHint::roll: return all.first(1);
        case runner::DodgeHint::roll_or_jump: return all.first(2);
        case runner::DodgeHint::jump_or_lane: return all.last(2);
        case runner::DodgeHint::lane: return all.last(1);
        case runner::DodgeHint::jump:
        case runner::DodgeHint::timed: break;
    }
    return all.subspan(1, 1);
}

Evasion evasion_shown_on(const runner::BeamState& beam, const runner::Tuning& tuning) {
    return beam.bottom >= tuning.rolling_height ? Evasion::roll : Evasion::jump;
}

}  // namespace referee
