// Checks whole runs: the human autopilot plays the real rules from the first tick, collecting what it can, and must
// never be hit or lose a shield. This covers what staged cases cannot, such as long chains and power-ups running out.
#pragma once

#include "sim/referee/proof/findings.hpp"
#include "sim/referee/proof/jobs.hpp"
#include "sim/runner/events.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace referee {

/// The kind of hazard, if the event says that one got through or cost the shield.
std::optional<std::string_view> harm_in(const runner::Event& event);

struct RunFindings {
    Findings findings;  ///< One case a seed.
    std::int64_t ticks = 0;
    std::int64_t hazards_dodged = 0;
    std::int64_t power_ups = 0;
    std::int64_t endings_in_the_air = 0;  ///< Times that LGTM or Nitro ran out in the middle of a jump.
    std::int64_t tools = 0;
    std::int64_t bosses_defeated = 0;
    std::int64_t bosses_escaped = 0;

    void merge(const RunFindings& other);
};

RunFindings prove_runs(const runner::Rulebook& rules, std::uint64_t first_seed, int seed_count, int stages,
                       const Progress& progress = {}, const Workers& workers = {}, int severity = 1);

}  // namespace referee
