// Draws the lab's filmstrips with no display.
#pragma once

#include <filesystem>

namespace tools {

/// Writes CREATURE-SHOT.png for every shot of every creature, and prints each path.
void write_filmstrips(const std::filesystem::path& folder);

}  // namespace tools
