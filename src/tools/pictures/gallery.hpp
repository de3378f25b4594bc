// The screenshot gallery that `--screenshot` writes.
#pragma once

#include "tools/options.hpp"

namespace tools {

/// Writes them into `options.screenshot_dir`. Needs no display and changes no saved data.
int write_gallery(const PlayOptions& options);

}  // namespace tools
