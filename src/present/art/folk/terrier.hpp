// The companion: a scruffy white and tan terrier in a red neckerchief. Made for terrier_rig().
#pragma once

#include "engine/anim/emotes/stance.hpp"
#include "present/art/cast/costume.hpp"

namespace art {

Costume terrier_costume();

enum class Trick : std::uint8_t { trotting, sitting, sniffing, pointing, bristling, lunging };

/// `lunge` is 0..1 through one, which bites half way.
anim::Stance terrier_stance(Trick trick, float seconds, float lunge = 0);

}  // namespace art
