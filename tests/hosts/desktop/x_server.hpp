// What a test can ask of its own X server, whose name, such as ":1", is `display`.
#pragma once

#include <optional>
#include <string>

namespace e2e {

struct WindowFacts {
    int width = 0;
    int height = 0;
    bool bypasses_compositor = false;
};

/// Of the one window that is on the screen, if there is one yet.
std::optional<WindowFacts> shown_window(const std::string& display);

/// What the program that owns the clipboard hands over. Empty if none does, or it is slow to answer.
std::string clipboard_of(const std::string& display);

/// Has the screensaver come on after each second with no input, unless a program holds it off.
void hasten_screensaver(const std::string& display);
bool screensaver_on(const std::string& display);

}  // namespace e2e
