// What Hoppy leaves behind in a region: prints in snow, and the trail of a scarf. Hears HeroTrod. Metres and seconds.
#pragma once

#include <deque>

#include "engine/core/listeners.hpp"
#include "present/common/scarf_trail.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class HeroWake {
public:
    /// The frame must outlive this.
    HeroWake(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    struct Footprint {
        gfx::vec2 at;
        gfx::vec2 ahead;
        float age = 0;
    };

    void tread();

    const RegionFrame* frame_;
    ScarfTrail trail_;
    std::deque<Footprint> prints_;  ///< Oldest first.
    float side_ = 1;                ///< Of the last foot: 1 for the right, and -1 for the left.
    core::Listeners listeners_;
};

}  // namespace present
