// A window's size and whether it is maximised, and which changes to them are worth remembering. Sizes are in the
// desktop's units unless they are said to be pixels, and times in seconds.
#pragma once

#include <optional>

namespace platform {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct WindowShape {
    Size size;  ///< For a maximised window that is remembered, the one that it goes back to.
    bool maximised = false;

    bool operator==(const WindowShape&) const = default;
};

/// `size`, shrunk in proportion if `room` cannot hold it.
Size fitted_into(Size size, Size room);

/// Waits for a change to settle, because a drag is many changes, and because the desktop reports a new size and that
/// the window is maximised one after the other.
class WindowShapeTracker {
public:
    static constexpr double settling_seconds = 0.5;

    /// `opened` is what the window began as, which may be less than `remembered` on a small screen.
    WindowShapeTracker(WindowShape remembered, WindowShape opened)
        : remembered_(remembered), settled_(opened), seen_(opened) {}

    /// Once a frame. `now` is empty while the window has no shape of its own, as when it fills the screen.
    void watch(std::optional<WindowShape> now, double seconds);
    /// Takes the last shape seen without waiting, as the window is closing.
    void settle();

    WindowShape remembered() const { return remembered_; }

private:
    WindowShape remembered_;
    WindowShape settled_;
    WindowShape seen_;
    double seen_for_ = 0;
};

}  // namespace platform
