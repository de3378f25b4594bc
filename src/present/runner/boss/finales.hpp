// The last burst of a boss's death, which each figure has its own of. It depends on progress alone, so a seek shows the
// right state. StrikeView owns it. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/bosses/monolith.hpp"
#include "present/art/bosses/swarm.hpp"
#include "present/runner/boss/bursts.hpp"
#include "sim/runner/rulebook/look.hpp"

namespace present {

class Finales {
public:
    /// A model that the kit lacks gets the confetti.
    void draw(gfx::DrawList& list, const runner::Look& look, const FinaleMoment& moment) const;

private:
    void draw_confetti(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const;
    void draw_rubble(gfx::DrawList& list, const FinaleMoment& moment, gfx::Color accent) const;

    gfx::Mesh confetti_ = art::swarm_confetti();
    gfx::Mesh rubble_ = art::monolith_rubble();
    Bursts bursts_;
};

}  // namespace present
