#include "present/region/scenes/scene_shots.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/region/camera/lens.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Into a shot. It waits for the picture to have been seen.
constexpr float actor_roars_at = 0.3f;
constexpr float actor_roar_seconds = 1.8f;

/// From 0 to 1 through the roar of the shot's actor, and empty before and after.
std::optional<float> roar_share(const SceneMoment& moment) {
    const float share = (moment.in_shot - actor_roars_at) / actor_roar_seconds;
    return !moment.shot->actor.empty() && share > 0 && share < 1 ? std::optional(share) : std::nullopt;
}

}  // namespace

std::optional<SceneMoment> scene_moment(const RegionFrame& frame) {
    const region::ScenePlayback* playback = frame.region->scripts().scene();
    if (playback == nullptr) {
        return std::nullopt;
    }
    const float ticks = std::max(static_cast<float>(playback->ticks) - 1 + frame.blend, 0.0f);
    SceneMoment moment{.scene = playback->record,
                       .shot = &playback->record->shots[playback->shot],
                       .subject = centre_of_interest(*frame.region),
                       .in_shot = ticks * static_cast<float>(core::tick_seconds)};
    for (const region::Shot& shot : moment.scene->shots) {
        moment.in_scene = &shot == moment.shot ? moment.length + moment.in_shot : moment.in_scene;
        moment.length += shot.seconds;
    }
    return moment;
}

gfx::Camera scene_camera(const SceneMoment& moment, const region::Land& land, float aspect, bool reduced_motion) {
    constexpr float scene_fov = 50;
    constexpr float least_height = 0.6f;
    const region::Shot& shot = *moment.shot;
    const float share = core::saturate(moment.in_shot / shot.seconds);
    // Not eased all the way, since a cut between two still frames looks like a slide show.
    const float eased = reduced_motion ? 0.5f : core::mix(share, core::smoothstep(share), 0.7f);
    const Orbit bearing{shot.yaw + shot.turn * eased, shot.pitch};
    gfx::vec3 eye = moment.subject + bearing.outward() * std::max(shot.distance - shot.closer * eased, 1.0f);
    eye.y = std::max(eye.y, land.afloat(region::plan_of(eye)).y + least_height);
    // In a wide picture the credits roll on the left.
    const float aside = !moment.scene->credits.empty() && aspect > 1 ? 0.3f : 0;
    const float tremor = reduced_motion ? 0 : 0.014f * std::sin(gfx::pi * roar_share(moment).value_or(0));
    const gfx::vec2 shaken = tremor * gfx::vec2(std::sin(43 * moment.in_shot), std::sin(59 * moment.in_shot));
    return Lens(scene_fov, aspect).aimed(eye, moment.subject, gfx::vec2(aside, 0) + shaken);
}

std::vector<region::Monster> monsters_as_acted(const RegionFrame& frame) {
    const std::span all = frame.region->monster_system().monsters();
    std::vector<region::Monster> monsters(all.begin(), all.end());
    const std::optional<SceneMoment> moment = scene_moment(frame);
    const std::optional<float> share = moment ? roar_share(*moment) : std::nullopt;
    for (region::Monster& monster : monsters) {
        if (moment && share && monster.record->id == moment->shot->actor && monster.health > 0) {
            monster.act = region::Monster::Act::staggered;
            monster.roaring = true;
            monster.act_share = *share;
            monster.act_ticks = core::to_ticks(*share * actor_roar_seconds);
        }
    }
    return monsters;
}

gfx::vec3 centre_of_interest(const region::Region& region) {
    const region::ScenePlayback* playback = region.scripts().scene();
    return playback == nullptr ? region.hero().body().position
                               : region::place_of(playback->record->shots[playback->shot].subject, region.land());
}

}  // namespace present
