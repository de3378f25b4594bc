// The particles of the moves that only Ship It has: a burst as each begins, and a trail while a handling lasts.
// ChaseView owns it. Metres and seconds.
#pragma once

#include "present/common/particles.hpp"
#include "present/runner/cast/hoppy_motion.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class MoveParticles {
public:
    explicit MoveParticles(const Playhead& playhead) : playhead_(&playhead) {}

    void answer(runner::Action action);
    void update(const HoppyMotion& motion, float seconds);
    void draw(gfx::DrawList& list) const { particles_.draw(list, !playhead_->comfort.no_flashes); }

private:
    void trail(const HoppyMotion& motion);

    /// From -1 to 1.
    float jitter() { return 2 * static_cast<float>(random_.unit()) - 1; }

    const Playhead* playhead_;
    core::Random random_;
    Particles particles_{core::Random(), Setting::deck};
    Carriage carriage_ = Carriage::on_foot;
    float since_trail_ = 0;
};

}  // namespace present
