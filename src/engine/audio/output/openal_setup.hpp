// Set-up that OpenAL has no calls for: its configuration, which it reads only once, and ALSA's list of outputs. Private
// to engine/audio.
#pragma once

namespace audio {

/// Only the first call does anything. It changes the environment, so that one must be the main thread's.
void start_openal();

/// ALSA looks for cards and for a sound server only once. This has it look again when a device is next opened.
void forget_known_outputs();

}  // namespace audio
