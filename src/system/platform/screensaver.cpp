#include "system/platform/screensaver.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

namespace platform {
namespace {

/// Where no screensaver answers on D-Bus, SDL 2 suspends the X server's own, and then never resumes it.
void resume_x11_screensaver([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) {
        return;
    }
    // It stays loaded, because it leaves a hook in the connection.
    static void* const library = SDL_LoadObject("libXss.so.1");
    if (library != nullptr) {
        using Suspend = void (*)(Display*, Bool);
        reinterpret_cast<Suspend>(SDL_LoadFunction(library, "XScreenSaverSuspend"))(info.info.x11.display, False);
    }
#endif
}

}  // namespace

void hold_off_screensaver(SDL_Window* window, bool held_off) {
    if (held_off) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
        resume_x11_screensaver(window);
    }
}

}  // namespace platform
