// `corridor content check`: says everything that is wrong with the shipped content, or with a pack laid over it.
#pragma once

#include "app/options.hpp"

namespace app {

/// Returns the exit status: a file that is not even JSON is bad input, and any other fault a failed check.
int check_content(const OptionalPath& pack);

}  // namespace app
