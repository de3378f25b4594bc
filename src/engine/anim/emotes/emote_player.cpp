#include "engine/anim/emotes/emote_player.hpp"

#include <limits>

#include "engine/core/blend.hpp"

namespace anim {

void EmotePlayer::play(const Emote& emote, JointMask only) {
    // The old emote holds until the new one covers it. Fading both at once would let the bare pose show through.
    for (ActiveEmote& active : active_emotes_) {
        active.left = std::min(active.left, blend_seconds);
    }
    const float length = emote.loops ? std::numeric_limits<float>::infinity() : emote.seconds - blend_seconds;
    active_emotes_.push_back({&emote, emote.mask & only, length});
}

void EmotePlayer::stop() {
    for (ActiveEmote& active : active_emotes_) {
        active.left = 0;
    }
}

void EmotePlayer::update(float dt) {
    overlays_.clear();
    for (ActiveEmote& active : active_emotes_) {
        const float rising = std::min(active.left, dt);
        const float peak = std::min(active.presence + rising / blend_seconds, 1.0f);
        active.presence = peak - (dt - rising) / blend_seconds;
        active.left -= rising;
        active.time = active.emote->loops ? std::fmod(active.time + dt, active.emote->seconds) : active.time + dt;
        if (active.presence > 0) {
            overlays_.push_back({active.emote->pose_at(active.time), active.mask, core::smoothstep(active.presence)});
        }
    }
    std::erase_if(active_emotes_, [](const ActiveEmote& active) { return active.left <= 0 && active.presence <= 0; });
}

const Emote* EmotePlayer::playing() const {
    return active_emotes_.empty() || active_emotes_.back().left <= 0 ? nullptr : active_emotes_.back().emote;
}

}  // namespace anim
