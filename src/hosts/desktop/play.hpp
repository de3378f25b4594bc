// The desktop's main loop: it polls the devices, advances a tools::Session and draws it in a window.
#pragma once

#include "tools/options.hpp"

namespace desktop {

/// Plays until the player quits, and returns the program's exit status. With no display it runs the demonstration of
/// demo.hpp instead.
int play(const tools::PlayOptions& options);

}  // namespace desktop
