// Holds off the desktop's screensaver. Private to system/platform.
#pragma once

struct SDL_Window;

namespace platform {

void hold_off_screensaver(SDL_Window* window, bool held_off);

}  // namespace platform
