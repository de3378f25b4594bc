// How things stand around Hoppy in a region, for the sounds that no event announces. Its scene publishes one each frame
// that the region moves. Metres and radians, with places as (x, z).
#pragma once

#include <optional>

#include "sim/region/events.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {
class Land;
class Region;
}  // namespace region

namespace present {

enum class DangerLevel : std::uint8_t { none, fight, guardian, enraged_guardian };
enum class Underfoot : std::uint8_t { grass, path, snow, ice, water };

struct SoundScene {
    const region::WorldContent* content = nullptr;
    const region::Line* line = nullptr;  ///< The one being spoken.
    region::vec2 at{0};
    float camera_yaw = 0;
    float hour = 12;
    DangerLevel danger = DangerLevel::none;
    Underfoot footing = Underfoot::grass;
    bool grounded = true;
    region::Tune music = region::Tune::pastoral;
    region::Soundscape ambience = region::Soundscape::woodland;
    bool credits = false;               ///< They are rolling.
    std::optional<region::vec2> shore;  ///< The nearest, or where Hoppy stands if that is in a pond.
    region::Motion motion = region::Motion::on_foot;
    float speed = 0;                              ///< Hoppy's, in m/s.
    bool shoving = false;                         ///< Something that is being pushed is moving.
    std::vector<const region::ThingDef*> things;  ///< By their indices.
    bool terrier = true;                          ///< Whether the companion is, and so barks.

    /// From -1, the camera's left, to 1.
    float pan_of(region::vec2 place) const;
    /// How much quieter a sound is for being made there.
    float decibels_from(region::vec2 place) const;
};

/// One of Hoppy's feet has come down in a region.
struct HeroTrod {};

Underfoot footing_at(const region::Land& land, region::vec3 feet);
SoundScene sound_scene_of(const region::Region& region, float camera_yaw);

}  // namespace present
