// `corridor bench`.
#pragma once

#include "tools/options.hpp"

namespace tools {

/// Prints as JSON how long the busiest frames take. Uses a display if there is one, and changes no saved data.
int bench(const PlayOptions& options);

}  // namespace tools
