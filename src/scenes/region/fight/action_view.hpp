// Hoppy in a region, with all that is done there: blows, warnings on the ground, missiles, sparks and things to pick
// up. Metres and seconds.
#pragma once

#include "gfx/draw_list.hpp"
#include "scenes/region/moment.hpp"

namespace scenes {

class ActionView {
public:
    ActionView(const Moment& moment, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;
};

}  // namespace scenes
