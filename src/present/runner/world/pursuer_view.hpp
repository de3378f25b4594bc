// The Deadline in a run: where it keeps behind Hoppy, its lunges and its pounce. ChaseView owns it. Hears damage_taken.
// Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/cast/deadline_view.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

// Seconds into a catch at which Hoppy trips, and comes to rest. The hound's pounce is timed to them.
inline constexpr float trips_at = 0.2f;
inline constexpr float sits_at = 0.75f;

class PursuerView {
public:
    PursuerView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    /// After a cut.
    void reset();
    void update(float seconds);
    void draw(gfx::DrawList& list) const;

    bool in_sight() const;
    const anim::Animator& animator() const { return deadline_.animator(); }

private:
    DeadlineMotion motion() const;
    gfx::vec3 target() const;
    float lunge() const;
    float yaw() const;
    float lead() const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    DeadlineView deadline_;
    float time_ = 0;
    float since_hit_ = core::long_ago;
    float shoulder_ = 1;  ///< Which of Hoppy's it runs at: the one with more room, as a sign of X.
    float prey_x_ = 0;    ///< Eased as `place_` is.
    gfx::vec3 place_;
    core::Listeners listeners_;
};

}  // namespace present
