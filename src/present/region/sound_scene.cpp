#include "present/region/sound_scene.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/region.hpp"

namespace present {
namespace {

/// Within this a sound is at its full level, and drifts toward the middle.
constexpr float close_earshot = 6;

DangerLevel danger_in(const region::Region& region) {
    DangerLevel danger = DangerLevel::none;
    for (const region::Foe& foe : region.monster_system().foes()) {
        const region::Monster* monster = foe.hostile ? region.monster_system().find(foe.id) : nullptr;
        if (monster != nullptr && monster->record->tactic == region::Tactic::guardian) {
            return monster->enraged ? DangerLevel::enraged_guardian : DangerLevel::guardian;
        }
        danger = foe.hostile ? DangerLevel::fight : danger;
    }
    return danger;
}

std::optional<region::vec2> shore_nearest(const region::RegionDef& land, region::vec2 place) {
    std::optional<region::vec2> nearest;
    for (const region::Pond& pond : land.ponds) {
        const float radii_out = std::max(glm::length((place - pond.at) / pond.radii), 1.0f);
        const region::vec2 shore = pond.at + (place - pond.at) / radii_out;
        if (!nearest || glm::distance(shore, place) < glm::distance(*nearest, place)) {
            nearest = shore;
        }
    }
    return nearest;
}

}  // namespace

Underfoot footing_at(const region::Land& land, region::vec3 feet) {
    // In the order of region::Footing.
    constexpr std::array footings{Underfoot::grass, Underfoot::path, Underfoot::snow, Underfoot::ice};
    const region::vec2 place = region::plan_of(feet);
    const float depth = land.water_depth_at(place);
    if (depth > 0) {
        const bool on_a_jetty = feet.y > land.height_at(place) + depth;
        return on_a_jetty ? Underfoot::path : Underfoot::water;
    }
    const region::RegionLook& look = land.record().look;
    return footings.at(static_cast<std::size_t>(land.path_at(place) > 0.5f ? look.path_footing : look.footing));
}

float SoundScene::pan_of(region::vec2 place) const {
    constexpr float widest = 0.75f;
    const region::vec2 right{std::cos(camera_yaw), -std::sin(camera_yaw)};
    return widest * glm::dot(place - at, right) / std::max(glm::distance(place, at), close_earshot);
}

/// 6 dB for each doubling of the distance.
float SoundScene::decibels_from(region::vec2 place) const {
    return -20 * std::log10(std::max(glm::distance(place, at) / close_earshot, 1.0f));
}

SoundScene sound_scene_of(const region::Region& region, float camera_yaw) {
    const physics::CharacterState& body = region.hero().body();
    const region::vec2 place = region::plan_of(body.position);
    const region::Things& things = region.scripts().things();
    std::vector<const region::ThingDef*> records;
    std::ranges::transform(things.all(), std::back_inserter(records), &region::Thing::record);
    const auto slides = [](const region::Thing& thing) {
        return thing.record->use == region::Use::push && thing.velocity != region::vec3(0);
    };
    const region::RegionLook& look = region.land().record().look;
    const region::ScenePlayback* scene = region.scripts().scene();
    return {.content = &region.content(),
            .line = region.conversation().line(),
            .at = place,
            .camera_yaw = camera_yaw,
            .hour = region.hour(),
            .danger = danger_in(region),
            .footing = footing_at(region.land(), body.position),
            .grounded = body.grounded,
            .music = look.music,
            .ambience = look.ambience,
            .credits = scene != nullptr && !scene->record->credits.empty(),
            .shore = shore_nearest(region.land().record(), place),
            .motion = region.hero().motion(),
            .speed = glm::length(body.velocity),
            .shoving = std::ranges::any_of(things.all(), slides),
            .things = std::move(records),
            .terrier = region.land().record().companion_figure.empty()};
}

}  // namespace present
