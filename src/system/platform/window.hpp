// The window and its OpenGL 3.3 core context, which stays current for as long as the window lives.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "system/platform/window_shape.hpp"

struct SDL_Window;

namespace platform {

/// Part of the picture, in pixels from its top left.
struct Area {
    int x = 0;
    int y = 0;
    Size size;

    bool operator==(const Area&) const = default;
};

enum class Visibility : std::uint8_t {
    on_screen,  ///< Falls back to `offscreen` where there is no display; see `Window::visible`.
    later,      ///< The same, but not until `Window::show`.
    offscreen,
};

class Window {
public:
    /// Throws std::runtime_error, with the driver's reason, when there is no OpenGL to be had.
    Window(const std::string& title, Size size, Visibility visibility);

    /// Whether a person can see it.
    bool visible() const { return visible_; }

    /// Puts a window that was made `later` on the screen.
    void show();
    /// The same at `size`, or at the most that the desktop has room for, which it returns.
    Size show_fitted(Size size);
    void maximise();
    /// Empty while it is hidden or fills the screen.
    std::optional<WindowShape> shape() const;

    /// Minimised, or otherwise taken off the screen for now.
    bool hidden() const;

    /// In real pixels, of which a dense display has several to each of the desktop's units.
    Size pixel_size() const;
    float pixel_density() const;

    /// Of the display that the window is on, in hertz.
    int refresh_rate() const;
    /// The rate for a `FrameLimiter`, if frames are wanted at `rate`. It leaves the pacing to vertical sync where that
    /// works and has the same rate.
    int limiter_rate(int rate) const;

    void set_fullscreen(bool fullscreen);
    void show_pointer(bool shown);
    /// A captured mouse has no pointer and cannot leave the window: it reports only how far it moves.
    void capture_mouse(bool captured);
    bool mouse_captured() const { return mouse_captured_; }
    /// Whether keys type, from the next poll. They do not at first, because an input method keeps the keys that it
    /// composes with. Pasting works either way.
    void allow_typing(bool allowed);
    /// Tells an input method where the text field is, to put its list of candidates there.
    void place_typing(Area field);
    /// Holds off the screensaver, if the window has the focus. It is not held off at first.
    void keep_screen_on(bool wanted);
    /// Whether `present` waits for the display, as it does at first.
    void set_vertical_sync(bool waits);
    void present();

private:
    /// SDL's video subsystem, which must outlive the window.
    struct Video {
        Video(const std::string& title, Visibility visibility);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Size resize_to_fit(Size size);

    Video video_;
    bool visible_;
    bool pointer_shown_ = true;
    bool mouse_captured_ = false;
    bool typing_allowed_ = false;
    bool screen_kept_on_ = false;
    Area typing_field_;
    Size size_asked_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

/// Waits until it is dismissed. It needs no window, and does nothing where there is no display.
void show_error(const std::string& title, const std::string& message);

/// Both need a window.
void copy_to_clipboard(const std::string& text);
std::string clipboard_text();

}  // namespace platform
