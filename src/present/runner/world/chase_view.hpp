// Hoppy, the Deadline and Fetch in a run: turns the rules' state into their motion, and adds dust and auras. Hears
// player_action, damage_taken, run_intro_beat, boss_defeated, stage_cleared, phase_changed, finish_crossed, Dodge and
// PlayheadCut, and sends Footstep.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/common/graybox.hpp"
#include "present/common/particles.hpp"
#include "present/runner/cast/aura_view.hpp"
#include "present/runner/cast/fetch_view.hpp"
#include "present/runner/cast/footstep.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "present/runner/cast/move_particles.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/pursuer_view.hpp"

namespace present {

/// Starts what Hoppy does that cannot be read from the state of a run.
void act_out(runner::Action action, HoppyView& hoppy);

class ChaseView {
public:
    ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf);

    /// The creatures keep to the playhead's clock, which a hit-stop holds, until the run is over.
    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    void animate(float seconds);
    void keep_company(float seconds, bool runs_in);
    void dance();
    void raise_rolling_dust(float seconds);
    void announce_steps(Footstep::Of creature, const anim::Animator& animator);

    const Playhead* playhead_;
    core::EventBus* bus_;
    bool graybox_;
    Graybox boxes_;
    HoppyView hoppy_;
    Particles dust_{core::Random(), Setting::deck};
    AuraView auras_;
    PursuerView pursuer_;
    std::optional<FetchView> fetch_;
    MoveParticles moves_;
    bool dancing_ = false;
    float since_puff_ = 0;
    double shown_ = 0;  ///< The playhead's clock at the last update.
    core::Listeners listeners_;
};

}  // namespace present
