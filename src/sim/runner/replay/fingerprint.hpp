// Digests of a rulebook, by which a replay knows whether it is being played under the rules that it was made under.
#pragma once

#include <cstdint>

#include "sim/runner/rulebook/rulebook.hpp"

namespace runner {

/// Leaves out names and stories, so that mending the words strands no replay.
std::uint64_t fingerprint(const Catalog& catalog);

/// Covers only what differs from the defaults, so that adding a tunable strands none either.
std::uint64_t fingerprint(const Tuning& tuning);

}  // namespace runner
