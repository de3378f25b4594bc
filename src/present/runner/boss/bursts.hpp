// The last bursts of the Memory Leak, the Race Condition and the Deadline, which Finales chooses among. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/bosses/doomsday_clock.hpp"
#include "present/art/bosses/duel_props.hpp"
#include "present/art/bosses/leak.hpp"

namespace present {

struct FinaleMoment {
    gfx::vec3 heart{0};  ///< Where the boss was.
    float share = 0;     ///< 0..1 through the burst. Nothing shows outside that.
};

/// The knot comes undone, and its threads fly out in curls.
void draw_unravelling(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent);

class Bursts {
public:
    /// All that the tank held is freed at once.
    void draw_splash(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const;
    /// The clock's works shower out of a sunrise.
    void draw_clockwork(gfx::DrawList& list, const FinaleMoment& moment) const;

private:
    gfx::Mesh drops_ = art::droplets();
    gfx::Mesh ram_ = art::leak_ram();
    gfx::Mesh gears_ = art::clock_gears();
};

}  // namespace present
