// The game's instruments, which its music and its effects share. Drums are tuned to be played as `x`.
#pragma once

#include "engine/audio/synth/tone.hpp"

namespace art::sound {

using audio::Instrument;

Instrument kick();
Instrument snare();
Instrument rim();
/// Closed at 0.1 s and open at 0.5.
Instrument hi_hat(float ring_seconds);
Instrument shaker();
Instrument crash();
Instrument tom();
Instrument clap();
/// Struck iron, which has a pitch of sorts.
Instrument anvil(float ring_seconds);
Instrument steam();
Instrument chip_kick();
Instrument chip_snare();
/// The crackle of an old record.
Instrument dust();
/// Noise that climbs for about `seconds`, to lead into something.
Instrument riser(float seconds);

Instrument round_bass();
Instrument driving_bass();
Instrument growling_bass();
Instrument acid_bass();
Instrument slap_bass();
Instrument chip_bass();

Instrument pad(float cutoff_hertz);
Instrument glass_pad();
Instrument stab();
Instrument clavinet();
Instrument chip_pulse(float ring_seconds);
Instrument electric_piano();
Instrument pluck();
Instrument harp();
Instrument bell();
Instrument marimba();
Instrument brass();

Instrument bright_lead();
Instrument soft_lead();
Instrument cold_lead();
Instrument theremin();
Instrument music_box();
Instrument wide_lead();
Instrument flute();
Instrument siren();

}  // namespace art::sound
