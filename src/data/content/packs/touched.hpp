// Which of the Corridor's records packs could have made unfair: their own, and those that use one of theirs.
#pragma once

#include <set>
#include <span>
#include <string>

#include "data/content/content_db.hpp"

namespace content {

/// Ids.
struct Touched {
    std::set<std::string> hazards;
    std::set<std::string> chunks;
    std::set<std::string> bosses;
};

Touched touched_by(std::span<const PackRecord> pack_records, const runner::Catalog& catalog,
                   runner::Mode mode = runner::Mode::classic);

}  // namespace content
