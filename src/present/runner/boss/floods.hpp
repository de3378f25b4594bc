// The flooded lanes: a stream in the boss's colour with bytes afloat, which rises, and drains behind the bolt that
// frees it. It is opaque, dark and below the telegraphs. Metres and seconds.
#pragma once

#include "present/art/bosses/duel_props.hpp"
#include "present/runner/boss/duel_moment.hpp"

namespace present {

/// The part of a lane that liquid covers.
struct FloodExtent {
    float near = 0;  ///< Along Z.
    float far = 0;
    float risen = 0;  ///< 0..1. It is as wide as its lane, and harmful, at 1.

    bool empty() const { return near <= far; }
};

/// `age` is 0 for a lane that is not flooded.
FloodExtent flood_extent(const runner::Tuning& tuning, float age, float since_freed);

class Floods {
public:
    void draw(gfx::DrawList& list, const DuelMoment& moment, int lane, const FloodExtent& extent) const;

private:
    void draw_foam(gfx::DrawList& list, const DuelMoment& moment, float x, const FloodExtent& extent) const;

    gfx::Mesh surface_ = art::flood_surface();
    gfx::Mesh foam_ = art::droplets();
};

}  // namespace present
