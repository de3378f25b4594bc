// What shows that a region is lived in: lit windows and lamps, smoke, and turning sails. Metres and seconds.
#pragma once

#include "present/art/outdoors/daylight.hpp"
#include "present/region/camera/fader.hpp"
#include "present/region/land/props/placed_props.hpp"

namespace present {

class BuildingEffects {
public:
    explicit BuildingEffects(const PlacedProps& props);

    void draw(gfx::DrawList& list, const Fader& fader, const art::Daylight& light, float clock) const;

private:
    void draw_panes(gfx::DrawList& list, const Fader& fader, const art::Daylight& light) const;
    void draw_lights(gfx::DrawList& list, float strength, float clock) const;
    void draw_smoke(gfx::DrawList& list, gfx::Color color, float clock) const;

    gfx::Mesh panes_;                                                ///< All of them.
    gfx::Mesh fixed_panes_;                                          ///< Those of the props that never fade.
    std::vector<std::pair<gfx::Mesh, gfx::Transform>> loose_panes_;  ///< The rest.
    gfx::Mesh sails_;
    std::vector<art::NightLight> lights_;
    std::vector<gfx::vec3> chimneys_;
    std::vector<gfx::Transform> hubs_;
};

}  // namespace present
