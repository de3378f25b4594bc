// Plays emotes for one creature, easing each in and out, and gives them as overlays for PoseInputs. Seconds.
#pragma once

#include <vector>

#include "engine/anim/emotes/emote.hpp"

namespace anim {

class EmotePlayer {
public:
    static constexpr float blend_seconds = 0.25f;

    /// Cross-fades from whatever is playing. `emote` must outlive its playing. `only` narrows its mask, so that the
    /// top half of any emote can be laid over a run.
    void play(const Emote& emote, JointMask only = whole_body);
    /// Eases out.
    void stop();
    void update(float dt);

    /// Null once the last emote has begun to ease out.
    const Emote* playing() const;
    /// Oldest first, and good until the next update.
    std::span<const Overlay> overlays() const { return overlays_; }

private:
    struct ActiveEmote {
        const Emote* emote;
        JointMask mask;
        float left;  ///< Until it starts to ease out.
        float time = 0;
        float presence = 0;
    };

    std::vector<ActiveEmote> active_emotes_;
    std::vector<Overlay> overlays_;
};

}  // namespace anim
