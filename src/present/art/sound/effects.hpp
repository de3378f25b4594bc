// Every sound effect. Those for a kind of thing are named "family/kind", such as "shot/chirp", and the family's name
// alone is the sound of a kind that has none of its own.
#pragma once

#include "engine/audio/score/effect.hpp"

namespace art::sound {

/// An effect that is to be played as a note of a chord is written on this one, g5.
inline constexpr int chord_effect_note = 79;

std::vector<audio::Effect> all_effects();

}  // namespace art::sound
