// The commands that draw. Each returns the program's exit status.
#pragma once

#include "app/options.hpp"

namespace app {

/// Plays in a window until the player quits. With no display it runs the demonstration of demo.hpp instead.
int play(const PlayOptions& options);

/// Writes the standard pictures into `options.screenshot_dir`. Needs no display and changes no saved data.
int write_gallery(const PlayOptions& options);

/// Prints as JSON how long the busiest frames take. Uses a display if there is one, and changes no saved data.
int bench(const PlayOptions& options);

/// Lets the autopilot play run after run in real time, and prints a line of JSON after each with the memory and the
/// OpenGL objects in use. Uses a display if there is one, and changes no saved data.
int soak(const PlayOptions& options);

}  // namespace app
