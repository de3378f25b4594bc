#include "engine/anim/emotes/emote_player.hpp"

#include <limits>

#include "engine/core/blend.hpp"

namespace anim {

void EmotePlayer::play(const Emote& emote, JointMask only) {
    // The old emote holds until the new one covers it. Fading both at once would let the bare pose show through.
    for (Take& take : takes_) {
        take.left = std::min(take.left, blend_seconds);
    }
    const float length = emote.loops ? std::numeric_limits<float>::infinity() : emote.seconds - blend_seconds;
    takes_.push_back({&emote, emote.mask & only, length});
}

void EmotePlayer::stop() {
    for (Take& take : takes_) {
        take.left = 0;
    }
}

void EmotePlayer::update(float dt) {
    overlays_.clear();
    for (Take& take : takes_) {
        const float rising = std::min(take.left, dt);
        const float peak = std::min(take.presence + rising / blend_seconds, 1.0f);
        take.presence = peak - (dt - rising) / blend_seconds;
        take.left -= rising;
        take.time = take.emote->loops ? std::fmod(take.time + dt, take.emote->seconds) : take.time + dt;
        if (take.presence > 0) {
            overlays_.push_back({take.emote->pose_at(take.time), take.mask, core::smoothstep(take.presence)});
        }
    }
    std::erase_if(takes_, [](const Take& take) { return take.left <= 0 && take.presence <= 0; });
}

const Emote* EmotePlayer::playing() const {
    return takes_.empty() || takes_.back().left <= 0 ? nullptr : takes_.back().emote;
}

}  // namespace anim
