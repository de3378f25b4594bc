#include "present/region/land/props/placed_props.hpp"

#include <algorithm>

#include "present/art/outdoors/season.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Sheared to the slope and not tipped, so that posts and stalks stay upright.
gfx::Transform footing_of(const region::Land& land, const region::Prop& prop, bool hugs_ground) {
    gfx::Transform place = gfx::at(land.on_ground(prop.at));
    if (hugs_ground) {
        const gfx::vec3 normal = ground_normal(land, prop.at, 1.5f);
        place.matrix[0].y = -normal.x / normal.y;
        place.matrix[2].y = -normal.z / normal.y;
    }
    return place.yawed(prop.yaw).scaled(prop.scale);
}

}  // namespace

const art::PropModel& PropModels::of(const region::Prop& prop, const region::RegionLook& look) {
    const auto [entry, fresh] = models_.try_emplace({prop.kind, prop.made ? 0 : prop.variant, prop.made.get()});
    if (fresh) {
        entry->second = art::prop_model(prop);
        art::paint_for_season(entry->second, prop, look);
    }
    return entry->second;
}

PlacedProps::PlacedProps(const region::Land& land) {
    for (const region::Prop& prop : land.props()) {
        const art::PropModel& model = models_.of(prop, land.record().look);
        props_.push_back({prop, &model, footing_of(land, prop, model.hugs_ground)});
    }
}

std::vector<GroundMark> PlacedProps::ground_marks() const {
    // Shade is painted once for all hours, so it falls only a little to the north, away from the noon sun.
    constexpr gfx::vec2 shade_lean{0.08f, -0.16f};
    std::vector<GroundMark> marks;
    for (const auto& [prop, model, place] : props_) {
        if (const gfx::vec2 radii = model->shade * prop.scale; radii.x > 0) {
            marks.push_back({prop.at + shade_lean * radii.y, radii, prop.yaw, &GroundCover::shade});
        }
        if (model->wear.x > 0) {
            const gfx::vec3 centre = place * gfx::vec3(model->wear_at.x, 0, model->wear_at.y);
            marks.push_back({region::plan_of(centre), model->wear * prop.scale, prop.yaw, &GroundCover::bare});
        }
        for (const art::NightLight& light : model->lights) {
            marks.push_back(
                {region::plan_of(place * light.position), gfx::vec2(light.reach), 0, &GroundCover::lamplight});
        }
    }
    return marks;
}

}  // namespace present
