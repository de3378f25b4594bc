// Fetch the terrier, who runs the lane that Hoppy last left for as long as a perk gives Trait::companion. ChaseView
// owns him. Metres and seconds.
#pragma once

#include "engine/anim/emotes/stance.hpp"
#include "present/common/figure.hpp"
#include "present/runner/cast/leaper.hpp"

namespace present {

class FetchView {
public:
    /// He starts in his place, or with `runs_in` comes up from behind the camera.
    FetchView(const Playhead& playhead, bool runs_in);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

    gfx::vec3 position() const { return footing_.position; }
    const anim::Animator& animator() const { return treadmill_.animator(); }

private:
    float lane_x() const;

    const Playhead* playhead_;
    Figure figure_;
    Treadmill treadmill_;
    Leaper leaper_{Leaper::Clears::decks_and_hazards};
    anim::StanceFader stance_;
    Footing footing_;
    float time_ = 0;
};

}  // namespace present
