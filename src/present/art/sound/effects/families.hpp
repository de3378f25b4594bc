// The families of effects, and the noises that they are built from. Tuned effects keep to A, C, D, E and G, which
// a role that is `in_key` moves to the key of the music. The note that a noise is played on sets its pitch or colour.
#pragma once

#include "engine/audio/score/effect.hpp"
#include "present/art/sound/instruments.hpp"

namespace art::sound {

using Effects = std::vector<audio::Effect>;
using audio::Priority;
using audio::Role;

Effects moves();
Effects danger();
Effects power_ups();
Effects screens();
Effects attacks();
Effects tools();
Effects bosses();
Effects commits();
Effects route();
Effects duel();
Effects tracks();
Effects outdoors();
Effects region_combat();
Effects region_play();

// Each lasts about `seconds`. One with a `from` slides to its note from that many semitones away.

Instrument thud(float seconds);
Instrument whoosh(float from, float seconds);
Instrument burst(float seconds);
Instrument chirp(float from, float seconds);
Instrument zap(float from, float seconds);
Instrument clang(float seconds);
Instrument beep();
/// A throat: `roughness` is how many times a second it flutters.
Instrument growl(float from, float roughness, float seconds);

}  // namespace art::sound
