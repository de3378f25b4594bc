// The options of the chunk, boss and hint proofs: what to prove, on which threads, and callbacks for progress.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "sim/referee/proof/jobs.hpp"
#include "sim/referee/proof/trial.hpp"

namespace referee {

/// The ids of the records to prove. With no set at all, every one.
struct Subjects {
    std::optional<std::set<std::string>> only;

    bool has(const std::string& id) const { return !only || only->contains(id); }
};

struct ProofRequest {
    Margins margins = Margins::skip;
    Subjects subjects;
    Progress progress;
    /// Hears what each job found, as soon as the jobs before it are done too. Never at once with `progress`.
    std::function<void(const Findings&)> found;
    Workers workers;
};

}  // namespace referee
