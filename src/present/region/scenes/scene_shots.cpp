#include "present/region/scenes/scene_shots.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/region/camera/lens.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {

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
    return Lens(scene_fov, aspect).aimed(eye, moment.subject, {aside, 0});
}

gfx::vec3 centre_of_interest(const region::Region& region) {
    const region::ScenePlayback* playback = region.scripts().scene();
    return playback == nullptr ? region.hero().body().position
                               : region::place_of(playback->record->shots[playback->shot].subject, region.land());
}

}  // namespace present
