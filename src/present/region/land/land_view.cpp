#include "present/region/land/land_view.hpp"

#include "present/region/camera/obstacles.hpp"
#include "present/region/land/ground/grass_view.hpp"
#include "present/region/land/ground/pond_view.hpp"
#include "present/region/land/ground/terrain_view.hpp"
#include "present/region/land/props/building_effects.hpp"
#include "present/region/land/props/prop_field.hpp"
#include "present/region/land/props/rift_view.hpp"
#include "present/region/land/sky_view.hpp"
#include "present/region/land/weather.hpp"
#include "present/region/land/wildlife.hpp"

namespace present {
namespace {

/// Lamps multiply the ground's colour, so at full strength they would burn snow to plain white.
float lamplight_on_ground(const region::RegionLook& look, const gfx::Atmosphere& air) {
    constexpr float green_gain = 1.35f;  // That of warm_lamp in ground.glsl.
    constexpr float brightest = 0.92f;
    const float unlit = gfx::rgb(look.grass).g * (air.sky.g + air.key.g * air.key_direction.y);
    return std::min(air.lamplight, std::max((brightest / std::max(unlit, 0.1f) - 1) / green_gain, 0.15f));
}

}  // namespace

struct LandView::Parts {
    explicit Parts(const region::Land& ground) : land(&ground) {
        for (const region::Pond& pond : ground.record().ponds) {
            ponds.emplace_back(ground, pond);
        }
    }

    const region::Land* land;
    PlacedProps props{*land};
    TerrainColorMap color_map{*land, tiled_side(*land), props.ground_marks()};
    TerrainView terrain{*land, color_map};
    GrassView grass{*land, color_map};
    std::vector<PondView> ponds;
    PropField field{props};
    BuildingEffects building_effects{props};
    RiftView rifts{props};
    SkyView sky{land->record().look, 1.5f * color_map.side()};
    art::Daylight light{};
    float clock = 0;
};

LandView::LandView(const region::Land& land) : parts_(std::make_unique<Parts>(land)) {
    constexpr float noon = 12;
    set_hour(noon);
}

LandView::~LandView() = default;

void LandView::update(float seconds, float hour, bool rifts_closed) {
    parts_->clock += seconds;
    parts_->rifts.update(seconds, rifts_closed);
    set_hour(hour);
}

void LandView::set_hour(float hour) {
    constexpr float gusts_a_second = 0.26f;
    Parts& parts = *parts_;
    parts.light = art::daylight_at(hour, parts.land->record().look);
    parts.light.air.wind_phase = gfx::turn * glm::fract(parts.clock * gusts_a_second);
    parts.sky.update(parts.clock, hour, parts.light);
}

void LandView::draw(gfx::DrawList& list, const Fader& fader) const {
    const Parts& parts = *parts_;
    list.atmosphere = parts.light.air;
    list.atmosphere.lamplight = lamplight_on_ground(parts.land->record().look, parts.light.air);
    list.post = {.vignette = 0.16f + 0.14f * parts.light.night};
    parts.terrain.draw(list);
    parts.grass.draw(list);
    for (const PondView& pond : parts.ponds) {
        pond.draw(list, parts.light, parts.clock);
    }
    parts.field.draw(list, fader, parts.clock);
    parts.building_effects.draw(list, fader, parts.light, parts.clock);
    const std::size_t first_rift = list.meshes.size();
    parts.rifts.draw(list, parts.clock);
    fader.fade_each(list, first_rift);
    parts.sky.draw(list);
    draw_weather(list, *parts.land, parts.light, parts.clock);
    draw_wildlife(list, fader, *parts.land, parts.light, parts.clock);
}

physics::Geometry LandView::obstacles() const {
    return camera_obstacles(*parts_->land, parts_->props);
}

void draw_on_ground(gfx::DrawList& list, const region::Land& land, gfx::vec3 centre, float radius, gfx::Ink ink) {
    constexpr float lift = 0.05f;
    constexpr int most_squares = 6;
    const int squares = std::clamp(static_cast<int>(std::ceil(1.5f * radius)), 1, most_squares);
    const auto corner = [&](int column, int row) {
        const gfx::vec2 spot = gfx::vec2(gfx::share(column, squares), gfx::share(row, squares)) * 2.0f - 1.0f;
        const gfx::vec3 point = land.on_ground(gfx::vec2(centre.x, centre.z) + spot * radius);
        return gfx::FlatVertex{point + gfx::vec3(0, lift, 0), ink, spot};
    };
    for (int row = 0; row < squares; ++row) {
        for (int column = 0; column < squares; ++column) {
            list.decals.quad(
                {corner(column, row), corner(column, row + 1), corner(column + 1, row + 1), corner(column + 1, row)});
        }
    }
}

}  // namespace present
