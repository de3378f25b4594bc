// The game's four pieces of music. engine/audio/score/notation.hpp explains how to read them.
#pragma once

#include "engine/audio/score/song.hpp"

namespace art::sound {

audio::Song hub_song();
audio::Song run_song();
audio::Song boss_song();
audio::Song meadow_song();

}  // namespace art::sound
