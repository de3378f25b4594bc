// The sky over a region and the skyline round it, which keep their distance from the camera. Metres and seconds.
#pragma once

#include <array>

#include "present/art/outdoors/sky.hpp"

namespace present {

class SkyView {
public:
    /// Nothing of the land is farther from the camera than `clearance`. The look must outlive this.
    SkyView(const region::RegionLook& look, float clearance);

    void update(float clock, float hour, const art::Daylight& light);
    /// Moves the camera's far plane out to hold the sky.
    void draw(gfx::DrawList& list) const;

private:
    /// About the eye, at `depth` times the clearance.
    gfx::Transform shell(const gfx::DrawList& list, float depth) const;
    void draw_clouds(gfx::DrawList& list) const;
    void draw_night(gfx::DrawList& list) const;
    void draw_orb(gfx::DrawList& list, const gfx::Mesh& disc, gfx::vec3 direction, gfx::Color halo, float size) const;

    const region::RegionLook* look_;
    float clearance_;
    float clock_ = 0;
    std::optional<float> painted_at_;  ///< The hour whose colours the dome and the ridges have.
    art::Daylight light_{};
    gfx::Mesh dome_;
    std::array<gfx::Mesh, 2> ridges_;
    std::vector<gfx::Mesh> stars_;
    std::vector<gfx::Mesh> clouds_;
    gfx::Mesh sun_ = art::sun_disc();
    gfx::Mesh moon_;
    gfx::Mesh halo_ = art::sky_halo();
};

}  // namespace present
