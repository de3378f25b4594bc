// Checks that doing what a hazard says gets a person past it. The other proofs take any way through, but a player takes
// the one that the colour and the chevron show. It steps the rules' own player, with every press mistimed both ways:
//  - past each hazard on the track, in each place that it can stand and at each proved speed;
//  - past each beam of a cycle, whose chevron comes from its height;
//  - past each shot, as each boss fires it.
#pragma once

#include <vector>

#include "sim/referee/proof/proof_request.hpp"

namespace referee {

struct FalseHint {
    std::string subject;  ///< The id of the hazard, or the kind of the boss whose way of firing makes the hint false.
    bool of_boss = false;
    std::string field;    ///< The JSON Pointer of what is false in a hazard's record.
    std::string problem;  ///< With the answers that do work.
};

struct HintFindings {
    std::int64_t cases = 0;
    std::vector<FalseHint> false_hints;
};

HintFindings prove_hints(const runner::Rulebook& rules, const Subjects& hazards = {}, const Subjects& bosses = {});

}  // namespace referee
