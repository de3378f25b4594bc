// Checks Ship It's chunks. In each, a person must be able to get through, to take each trail whole, and to take or pass
// up its gate, all without a hit: from rest in every lane, and from however any of those ends in any chunk that can
// come before it, mirrored or not. The speeds are the slowest, the fastest and one between.
#pragma once

#include "sim/referee/proof/proof_request.hpp"

namespace referee {

/// An unfair pair is blamed on its second chunk, unless only the first is a subject.
Findings prove_ship_chunks(const runner::Rulebook& rules, const ProofRequest& request = {});

}  // namespace referee
