// Draws the stick and the round buttons that fingers play a region with. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/region/drive/touch_controls.hpp"
#include "present/region/hud/offer.hpp"

namespace present {

/// What the buttons say.
struct TouchCaptions {
    input::Actions taught;
    float teaching = 0;  ///< The opacity of the names of those.
    std::optional<Offer> offer;
    bool can_glide = false;  ///< Now, by holding the jump button.
};

void draw_touch_controls(const ui::Canvas& canvas, const TouchLayout& layout, const TouchControls& controls,
                         const TouchCaptions& captions);
/// Says what each finger and button does, in at least 400 x 380 units.
void draw_touch_legend(const ui::Canvas& canvas, ui::Rect area);

}  // namespace present
