// The game's pieces of music. engine/audio/score/notation.hpp explains how to read them.
//
// Those of the Corridor are in layers. The core is drums, bass and chords; layer 1 is the melody, layer 2 a running
// figure, and layer 3 a second voice and more percussion. On a track, a `metronome` part marks the beats that the
// core leaves bare.
#pragma once

#include "engine/audio/score/song.hpp"

namespace art::sound {

audio::Song hub_song();
audio::Song boss_song();
/// A region's. They have parts for a fight, and those in layer 1 rest at night.
audio::Song meadow_song();
audio::Song glassy_song();
audio::Song warm_song();
audio::Song tracks_menu_song();
audio::Song editor_song();
/// Ship It's last fight, and what follows it.
audio::Song finale_song();
audio::Song release_song();

// The Corridor's places. Each melody opens with the same motif: the tonic, a leap to the fifth, and two steps down.

audio::Song drive_song();
audio::Song machine_song();
audio::Song orbit_song();
audio::Song foundry_song();
audio::Song relic_song();
audio::Song dawn_song();

}  // namespace art::sound
