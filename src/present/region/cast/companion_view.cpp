#include "present/region/cast/companion_view.hpp"

namespace present {

void CompanionView::update(const CompanionMotion& motion, const anim::GroundProbe& ground, float seconds) {
    tricks_.update(motion, actor_.yaw(), seconds);
    const art::Trick now = trick();
    StanceRequest request{static_cast<int>(now), art::terrier_stance(now, actor_.clock(), motion.lunge)};
    // He settles at leisure, and is up in an instant.
    request.fade_seconds = tricks_.still_for() > 0.2f && now != art::Trick::lunging ? 0.35f : 0.1f;
    if (now != art::Trick::sniffing && now != art::Trick::pointing) {
        request.look_at = motion.look_at;
    }
    actor_.update(motion.body, ground, request, seconds);
}

void CompanionTricks::update(const CompanionMotion& motion, float shown_yaw, float seconds) {
    constexpr float creeping = 0.15f;
    const bool turning = std::abs(anim::wrap(motion.body.yaw - shown_yaw, anim::turn)) > 0.05f;
    still_for_ = glm::length(motion.body.velocity) > creeping || turning ? 0 : still_for_ + seconds;
    trick_ = choose_trick(motion);
}

art::Trick CompanionTricks::choose_trick(const CompanionMotion& motion) const {
    using Mood = region::Companion::Mood;
    constexpr float settling = 0.4f;
    constexpr float pastime = 9;  // He sits for most of each, then has a sniff about.
    if (motion.lunge > 0) {
        return art::Trick::lunging;
    }
    if (still_for_ < settling) {
        return art::Trick::trotting;
    }
    if (motion.mood == Mood::fighting) {
        return art::Trick::bristling;
    }
    if (motion.mood == Mood::leading || motion.mood == Mood::waiting) {
        return art::Trick::pointing;
    }
    if (still_for_ < 3 * settling) {
        return art::Trick::trotting;
    }
    return std::fmod(still_for_, pastime) < 0.65f * pastime ? art::Trick::sitting : art::Trick::sniffing;
}

}  // namespace present
