// Joins one copy of the game's progress to what another may have saved meanwhile. Private to storage.
#pragma once

#include "region/progress.hpp"

namespace storage {

/// Makes in `saved` the changes that lead from `before` to `now`. Bits and items go by their differences, a finished
/// quest stays finished, and otherwise what has changed here wins.
void merge_changes(const region::Progress& before, const region::Progress& now, region::Progress& saved);

}  // namespace storage
