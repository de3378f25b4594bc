// The corridor as it scrolls past, closed by a bulkhead at each end, with its light and fog. Metres.
#pragma once

#include <map>

#include "art/corridor.hpp"

namespace scenes {

/// The colour of the stage that leads to a boss of this kind.
gfx::Color stage_accent(std::string_view boss_kind);

class CorridorView {
public:
    CorridorView(float lane_width, gfx::Color accent);

    /// The new colour comes up the corridor from the far end.
    void set_accent(gfx::Color accent);
    /// `scrolled` is the distance covered so far.
    void update(double scrolled, float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    struct Look {
        gfx::Color accent;
        std::vector<gfx::Mesh> sections;
        gfx::Mesh bulkhead;
    };

    Look build_look(gfx::Color accent) const;

    float lane_width_;
    Look look_;
    Look last_look_;
    float since_change_ = 100;
    double scrolled_ = 0;
};

}  // namespace scenes
