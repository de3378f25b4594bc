// Where a script's scene has got to, and the camera for it. Both follow from the rules' playback alone. Metres and
// seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/region/camera/subject.hpp"
#include "present/region/region_frame.hpp"

namespace present {

struct SceneMoment {
    const region::SceneDef* scene = nullptr;
    const region::Shot* shot = nullptr;
    gfx::vec3 subject{0};
    float in_shot = 0;
    float in_scene = 0;
    float length = 0;  ///< Of the whole scene.
};

/// Empty unless a scene is on the screen.
std::optional<SceneMoment> scene_moment(const RegionFrame& frame);

/// It keeps above the ground and the water, and goes through all else. With `reduced_motion` it holds the middle of
/// the shot's move.
gfx::Camera scene_camera(const SceneMoment& moment, const region::Land& land, float aspect, bool reduced_motion);

/// The region's monsters as they are to be shown, with a shot's actor roaring.
std::vector<region::Monster> monsters_as_acted(const RegionFrame& frame);

/// The place round which villagers and monsters are shown: a scene's subject, or else Hoppy.
gfx::vec3 centre_of_interest(const region::Region& region);

}  // namespace present
