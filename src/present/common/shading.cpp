#include "present/common/shading.hpp"

namespace present {

void shade_left_side(const ui::Canvas& canvas) {
    const ui::Rect screen = canvas.bounds();
    canvas.fade_across({screen.x, screen.y, 640 - screen.x, screen.height}, gfx::faded(ui::night, 0.95f), ui::Color(0));
}

void shade_foot(const ui::Canvas& canvas) {
    const ui::Rect screen = canvas.bounds();
    canvas.fade_down({screen.x, screen.bottom() - 130, screen.width, 70}, ui::Color(0), ui::panel_fill);
    canvas.fill({screen.x, screen.bottom() - 60, screen.width, 60}, ui::panel_fill);
}

}  // namespace present
