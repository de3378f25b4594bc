// `corridor sim`: the rules with no window, clock or saved data, so the same options always print the same bytes.
#pragma once

#include "tools/options.hpp"

namespace tools {

/// Prints the result as one line of JSON, and returns the exit status.
int simulate(const SimOptions& options);

}  // namespace tools
