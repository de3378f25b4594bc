#include "system/platform/window_shape.hpp"

#include <algorithm>

namespace platform {

Size fitted_into(Size size, Size room) {
    if (size.width <= room.width && size.height <= room.height) {
        return size;
    }
    return {std::min(room.width, size.width * room.height / size.height),
            std::min(room.height, size.height * room.width / size.width)};
}

void WindowShapeTracker::watch(std::optional<WindowShape> now, double seconds) {
    const WindowShape shape = now.value_or(settled_);
    seen_for_ = shape == seen_ ? seen_for_ + seconds : 0;
    seen_ = shape;
    if (seen_for_ >= settling_seconds) {
        settle();
    }
}

void WindowShapeTracker::settle() {
    remembered_.maximised = seen_.maximised;
    if (!seen_.maximised && seen_.size != settled_.size) {
        remembered_.size = seen_.size;
        settled_.size = seen_.size;
    }
    settled_.maximised = seen_.maximised;
}

}  // namespace platform
