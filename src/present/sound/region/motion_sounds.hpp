// The sounds of getting about a region: one as each motion begins or ends, and a run of them while it lasts, such as
// gusts in a glide or strokes in a swim. RegionCues owns it. Seconds.
#pragma once

#include "present/region/sound_scene.hpp"
#include "present/sound/cue.hpp"

namespace present {

class MotionSounds {
public:
    /// Empty for a change that is not heard.
    std::optional<Cue> change(region::Motion from, region::Motion to);
    /// It falls silent in a frame that is not seen, as behind a menu.
    void see(const SoundScene& scene);
    std::optional<Cue> update(float seconds);

private:
    std::optional<Cue> repeated_;
    float period_ = 0;
    float until_next_ = 0;
};

}  // namespace present
