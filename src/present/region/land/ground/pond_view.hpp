// One pond: water that takes the colour of the sky it mirrors, a lapping shore line, lilies and glints. The water is
// coloured at its vertices for each frame, so it costs no more to draw than any plain mesh. Metres and seconds.
#pragma once

#include "present/art/outdoors/daylight.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class PondView {
public:
    PondView(const region::Land& land, const region::Pond& pond);

    void draw(gfx::DrawList& list, const art::Daylight& light, float clock) const;

private:
    /// `bearing` counts round the shore's points, and `share` runs from the middle to the shore.
    gfx::vec3 afloat(int bearing, float share) const;
    gfx::Mesh lilies() const;
    gfx::Mesh floes() const;
    gfx::Mesh water(gfx::vec3 eye, const art::Daylight& light, float clock) const;
    void draw_foam(gfx::DrawList& list, gfx::Color color, float clock) const;
    void draw_glints(gfx::DrawList& list, gfx::Color color, float clock) const;

    const region::RegionLook* look_;
    gfx::vec3 centre_;
    std::vector<gfx::vec3> shore_;  ///< From the centre.
    gfx::Mesh afloat_;              ///< Null if nothing floats.
};

}  // namespace present
