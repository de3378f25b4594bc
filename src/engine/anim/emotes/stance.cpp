#include "engine/anim/emotes/stance.hpp"

#include "engine/core/blend.hpp"

namespace anim {

void StanceFader::update(int act, const Stance& stance, float fade_seconds, float dt) {
    constexpr std::array parts{whole_body & ~all_limbs, left_arm, right_arm, left_leg, right_leg};
    if (act != act_) {
        faded_ = act_ < 0 ? 1.0f : 0.0f;
        act_ = act;
        from_ = shown_;
    }
    faded_ = core::approach(faded_, 1.0f, dt / fade_seconds);
    const float share = core::smoothstep(faded_);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const bool trunk = part == 0;
        const bool wanted = trunk || (stance.held & parts[part]) != 0;
        const Overlay& from = from_[part];
        Overlay& shown = shown_[part];
        shown = {from.pose, parts[part], core::mix(from.weight, wanted ? 1.0f : 0.0f, share), trunk};
        if (wanted) {
            // A limb that was not being held has no pose to fade from.
            apply({stance.pose, parts[part], from.weight > 0 ? share : 1}, shown.pose);
        }
    }
}

}  // namespace anim
