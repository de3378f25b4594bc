// Preloaded into another game by tools/peer.py: prints the time of each of its swaps, in milliseconds.
#include <dlfcn.h>
#include <fmt/core.h>

#include <chrono>
#include <cstdio>

// NOLINTNEXTLINE(readability-identifier-naming): the name is GLX's.
extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    static const auto swap = reinterpret_cast<decltype(&glXSwapBuffers)>(dlsym(RTLD_NEXT, "glXSwapBuffers"));
    swap(display, drawable);
    const std::chrono::duration<double, std::milli> now = std::chrono::steady_clock::now().time_since_epoch();
    fmt::print("swap {:.3f}\n", now.count());
    static_cast<void>(std::fflush(stdout));
}
