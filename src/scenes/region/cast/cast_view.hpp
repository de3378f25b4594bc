// Everyone in a region but Hoppy: villagers, the companion and monsters. Metres and seconds.
#pragma once

#include "gfx/draw_list.hpp"
#include "scenes/region/moment.hpp"

namespace scenes {

class CastView {
public:
    CastView(const Moment& moment, core::EventBus& bus, bool graybox);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;
};

}  // namespace scenes
