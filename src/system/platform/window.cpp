#include "system/platform/window.hpp"

#include <SDL.h>

#include <stdexcept>
#include <string_view>
#include <utility>

#include "system/platform/screensaver.hpp"

namespace platform {
namespace {

[[noreturn]] void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + SDL_GetError());
}

[[noreturn]] void fail_for_opengl() {
    fail(
        "the game needs OpenGL 3.3 and cannot get it. Install or update the graphics driver; Mesa's software one "
        "(libgl1-mesa-dri on Debian) is enough.\nThe driver said");
}

/// With no display SDL picks one of these drivers without a word.
bool driver_shows_windows() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy";
}

/// Left to search, SDL prints errors from Wayland and may open on a console that nobody is sitting at.
bool lacks_desktop() {
    const auto unset = [](const char* name) { return SDL_getenv(name) == nullptr; };
    return SDL_GetPlatform() == std::string_view("Linux") && unset("DISPLAY") && unset("WAYLAND_DISPLAY") &&
           unset("SDL_VIDEODRIVER");
}

SDL_Window* open_window(const std::string& title, Size size, Visibility visibility) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    // Colour sizes are left out. SDL takes them as minimums and gives 8 bits where the desktop has them, and to insist
    // would get a 16-bit desktop a see-through window, or none.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    // Nothing is stencilled. Without this, Mesa offers 32-bit depth, which its software driver is slower to test.
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (visibility == Visibility::later ? SDL_WINDOW_HIDDEN : SDL_WINDOW_SHOWN);
    SDL_Window* window =
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (window == nullptr) {
        fail_for_opengl();
    }
    return window;
}

}  // namespace

Window::Video::Video(const std::string& title, Visibility visibility) {
    if (visibility == Visibility::offscreen || lacks_desktop()) {
        // Only a visible window polls for SDL's quit event; here Ctrl+C must keep its usual meaning.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    // The game draws no text that is still being composed, so an input method must show its own.
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // Otherwise what it commits is cut to 31 bytes, which is ten Chinese characters.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // The desktop gives this as the name of what holds its screensaver off.
    SDL_SetHint(SDL_HINT_APP_NAME, title.c_str());
    // SDL asks this for every window, which turns the whole desktop's effects off. Left alone, a compositor still
    // steps aside for a window that fills the screen.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        fail("cannot start the video driver");
    }
}

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    // SDL asks for this even when every subsystem has been closed. It would close another window's too.
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

Window::Window(const std::string& title, Size size, Visibility visibility)
    : video_(title, visibility),
      visible_(driver_shows_windows()),
      window_(open_window(title, size, visibility), &SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), &SDL_GL_DeleteContext) {
    if (!context_) {
        fail_for_opengl();
    }
    SDL_GL_SetSwapInterval(1);
    // On a desktop SDL starts with it on.
    SDL_StopTextInput();
}

void Window::show() {
    SDL_ShowWindow(window_.get());
}

Size Window::show_fitted(Size size) {
    resize_to_fit(size);
    show();
    // Only now does the desktop say how much its title bar takes, in an event.
    SDL_PumpEvents();
    return resize_to_fit(size);
}

Size Window::resize_to_fit(Size size) {
    SDL_Rect room{0, 0, size.width, size.height};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &room);
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window_.get(), &top, &left, &bottom, &right);
    const Size fitted = fitted_into(size, {room.w - left - right, room.h - top - bottom});
    if (std::exchange(size_asked_, fitted) != fitted) {
        SDL_SetWindowSize(window_.get(), fitted.width, fitted.height);
        SDL_SetWindowPosition(window_.get(), room.x + (room.w - fitted.width + left - right) / 2,
                              room.y + (room.h - fitted.height + top - bottom) / 2);
    }
    return fitted;
}

void Window::maximise() {
    SDL_MaximizeWindow(window_.get());
}

std::optional<WindowShape> Window::shape() const {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if (hidden() || (flags & SDL_WINDOW_FULLSCREEN) != 0) {
        return std::nullopt;
    }
    WindowShape shape{.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowSize(window_.get(), &shape.size.width, &shape.size.height);
    return shape;
}

bool Window::hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Size Window::pixel_size() const {
    Size size;
    SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
    return size;
}

float Window::pixel_density() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(pixel_size().width) / static_cast<float>(width);
}

int Window::refresh_rate() const {
    constexpr int usual = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual;
}

int Window::limiter_rate(int rate) const {
    // Rates are reported in whole hertz, so a limiter at the display's own would drift against it and drop frames.
    const bool display_paces = SDL_GL_GetSwapInterval() != 0 && !hidden() && rate == refresh_rate();
    return display_paces ? rate + 1 : rate;
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::show_pointer(bool shown) {
    if (shown != pointer_shown_) {
        pointer_shown_ = shown;
        SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
    }
}

void Window::capture_mouse(bool captured) {
    if (captured != mouse_captured_) {
        mouse_captured_ = captured;
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::allow_typing(bool allowed) {
    if (allowed != typing_allowed_) {
        typing_allowed_ = allowed;
        typing_field_ = {};
        (allowed ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void Window::place_typing(Area field) {
    if (field != typing_field_) {
        typing_field_ = field;
        const auto units = [&](int pixels) { return static_cast<int>(static_cast<float>(pixels) / pixel_density()); };
        SDL_Rect rect{units(field.x), units(field.y), units(field.size.width), units(field.size.height)};
        SDL_SetTextInputRect(&rect);
    }
}

void Window::keep_screen_on(bool wanted) {
    const bool kept = wanted && !hidden() && (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
    if (kept != screen_kept_on_) {
        screen_kept_on_ = kept;
        hold_off_screensaver(window_.get(), kept);
    }
}

void Window::set_vertical_sync(bool waits) {
    SDL_GL_MakeCurrent(window_.get(), context_.get());
    SDL_GL_SetSwapInterval(waits ? 1 : 0);
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

void show_error(const std::string& title, const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

}  // namespace platform
