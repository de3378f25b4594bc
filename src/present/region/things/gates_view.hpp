// The gates of the race that is being run. The next is a solid gold hoop under a shaft of light, the two after it are
// faint, and the finish is chequered and flies flags. Hears GatePassed. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/region/things/sparkles.hpp"
#include "sim/region/region.hpp"

namespace present {

class GatesView {
public:
    GatesView(const region::Region& region, core::EventBus& bus);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    /// Upright, across the way through it, and of unit radius.
    struct Hoop {
        gfx::Transform place;
        bool finish = false;
    };

    static void draw_shaft(gfx::DrawList& list, const Hoop& hoop);

    const region::Region* region_;
    gfx::Mesh hoop_;
    gfx::Mesh finish_;
    std::vector<Hoop> hoops_;  ///< Kept after the race, for the last to fade.
    int passed_ = 0;
    float since_passed_ = 0;
    float clock_ = 0;
    Sparkles sparkles_;
    core::Listeners listeners_;
};

}  // namespace present
