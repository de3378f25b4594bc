// `corridor bench --soak`.
#pragma once

#include "tools/options.hpp"

namespace tools {

/// Lets the autopilot play run after run in real time, and prints a line of JSON after each with the memory and the
/// OpenGL objects in use. Uses a display if there is one, and changes no saved data.
int soak(const PlayOptions& options);

}  // namespace tools
