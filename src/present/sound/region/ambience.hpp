// The calls of a region's wildlife and the lapping of its water, each at random moments and from a random side, as
// often as the hour and the place allow. Times are in seconds.
#pragma once

#include "engine/core/random.hpp"
#include "present/region/sound_scene.hpp"
#include "present/sound/cues.hpp"

namespace present {

class Ambience {
public:
    /// What begins to sound in the next `seconds`.
    std::optional<Cue> update(float seconds, const SoundScene& scene);

private:
    core::Random random_;
    float until_next_ = 0;
};

}  // namespace present
