// Draws the lab's filmstrips with no display.
#pragma once

#include <filesystem>

namespace app {

/// Writes CREATURE-REEL.png for every reel of every creature, and prints each path.
void write_filmstrips(const std::filesystem::path& folder);

}  // namespace app
