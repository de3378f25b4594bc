// The Deadline in a run: where it keeps behind Hoppy, its leaps, lunges and pounce. ChaseView owns it. Hears
// damage_taken. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/cast/deadline_view.hpp"
#include "present/runner/cast/hoppy_motion.hpp"
#include "present/runner/cast/leaper.hpp"

namespace present {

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
    bool must_follow_in_line() const;
    float lunge() const;
    float yaw() const;
    float lead() const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    DeadlineView deadline_;
    float time_ = 0;
    float since_hit_ = core::long_ago;
    float shoulder_ = 1;    ///< Which of Hoppy's it runs at: the one with more room, as a sign of X.
    float prey_x_ = 0;      ///< Eased as `place_` is.
    bool in_line_ = false;  ///< It runs in Hoppy's own lane, because the one beside is at another height.
    gfx::vec3 place_;
    Leaper leaper_{Leaper::Clears::decks};
    Footing footing_;
    core::Listeners listeners_;
};

}  // namespace present
