// A region's scenery: ground, water, props, plants and sky, and the light of the hour. Metres and seconds.
#pragma once

#include <memory>

#include "engine/gfx/draw_list.hpp"
#include "present/region/camera/fader.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class LandView {
public:
    /// The land must outlive this.
    explicit LandView(const region::Land& land);
    ~LandView();

    void update(float seconds, float hour, bool rifts_closed);
    /// The list's camera must be set. Sets its atmosphere and lens.
    void draw(gfx::DrawList& list, const Fader& fader = {}) const;
    /// For the camera to keep out of.
    physics::Geometry obstacles() const;

private:
    struct Parts;

    void set_hour(float hour);

    std::unique_ptr<Parts> parts_;
};

/// A soft patch that lies on sloping ground: a shadow, or spilt light.
void draw_on_ground(gfx::DrawList& list, const region::Land& land, gfx::vec3 centre, float radius, gfx::Ink ink);

}  // namespace present
