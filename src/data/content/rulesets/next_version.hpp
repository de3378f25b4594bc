// What approving records adds to content/rulesets, so that earlier replays keep the rules that they were played under.
#pragma once

#include "data/content/content_db.hpp"

namespace content {

/// `after` holds the `sources`, whose packs are to be approved, and must be valid. There is no new version if runs
/// would stay as they are, as with a quest or a reworded name. There are two if the approved records are not yet those
/// of any version, because they were edited by hand.
std::vector<RulesetFile> next_versions(const Sources& sources, const ContentDB& after);

}  // namespace content
