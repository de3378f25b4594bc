// A subject of the lab in its costume, with its shadow and a light on each point that bears its weight.
#pragma once

#include "present/art/cast/deadline.hpp"
#include "present/common/figure.hpp"
#include "sim/lab/drive/subject.hpp"
#include "sim/lab/measure/observation.hpp"

namespace present {

/// Left legs are cyan and right legs amber; forelegs are paler.
gfx::Color leg_color(std::size_t leg);

class CreatureView {
public:
    explicit CreatureView(const lab::Subject& subject);

    /// The camera must be set already.
    void draw(gfx::DrawList& list, const anim::MoveAnimator& animator, const lab::Observation& seen,
              const physics::World& world, float seconds_alive) const;

private:
    Figure figure_;
    float shadow_radius_;
    std::optional<art::Clockwork> clockwork_;  ///< The hound's.
};

}  // namespace present
