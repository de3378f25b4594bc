// `corridor verify`: plays a replay again with no window, and holds it to what it claims.
#pragma once

#include "tools/options.hpp"

namespace tools {

/// Prints the verdict as one line of JSON, and returns the exit status.
int verify(const std::filesystem::path& file, const RuleOptions& rules);

}  // namespace tools
