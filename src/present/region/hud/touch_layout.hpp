// Where the controls for fingers lie during play, for both pressing and drawing them. Grid units.
#pragma once

#include <optional>
#include <vector>

#include "engine/input/input.hpp"
#include "engine/ui/grid.hpp"

namespace present {

struct TouchButton {
    input::Action action{};
    ui::vec2 centre{0};
    float radius = 0;
};

struct TouchLayout {
    std::vector<TouchButton> buttons;  ///< The map's is the minimap.
    ui::Rect stick_area;               ///< A finger that is on neither this nor a button looks about.
    ui::vec2 stick_rest{0};
    float stick_radius = 0;
    std::optional<ui::vec2> look_hint;  ///< Where looking is taught, unless the button to talk with is there.

    /// The nearest, allowing for a thumb that just misses. Null for none.
    const TouchButton* button_at(ui::vec2 point) const;
};

/// There is a button to talk or use with only while there is something `on_offer`.
TouchLayout touch_layout(const ui::Grid& grid, bool on_offer);

}  // namespace present
