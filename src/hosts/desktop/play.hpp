// The commands that draw. Each returns the program's exit status.
#pragma once

#include "tools/options.hpp"

namespace desktop {

/// Plays in a window until the player quits. With no display it runs the demonstration of demo.hpp instead.
int play(const tools::PlayOptions& options);

/// Writes the standard pictures into `options.screenshot_dir`. Needs no display and changes no saved data.
int tools::write_gallery(const tools::PlayOptions& options);

/// Prints as JSON how long the busiest frames take. Uses a display if there is one, and changes no saved data.
int bench(const tools::PlayOptions& options);

/// Lets the autopilot play run after run in real time, and prints a line of JSON after each with the memory and the
/// OpenGL objects in use. Uses a display if there is one, and changes no saved data.
int soak(const tools::PlayOptions& options);

}  // namespace desktop
