// Hoppy's poses in a fight, each a function of how far the act has gone. Directions are in Hoppy's own frame, and
// times in ticks of the rules, with fractions.
#pragma once

#include "engine/anim/rig/pose.hpp"

namespace present {

struct HeroStance {
    anim::Overlay overlay;
    anim::vec3 blade{0.42f, 0.62f, -0.66f};  ///< Which way the sword points.
    anim::vec3 lid{-0.9f, 0, -0.44f};        ///< Which way the lid faces.
};

/// Which way the sword points, that far into a swing.
anim::vec3 blade_in_swing(int combo, float ticks);

/// Sword and lid at the ready, by `drawn` from 0 to 1.
HeroStance stance_on_guard(float drawn);
HeroStance stance_in_swing(int combo, float ticks);
/// `jolt` runs from 1 down to 0 after a blow on the lid.
HeroStance stance_in_block(float jolt);
HeroStance stance_in_reel(float ticks);
HeroStance stance_with_guard_broken(float ticks);
HeroStance stance_in_meal(float ticks);
HeroStance stance_in_fall(float ticks);

}  // namespace present
