// Animates and draws the companion. Metres and seconds.
#pragma once

#include "present/art/folk/terrier.hpp"
#include "present/art/rigs/folk_rigs.hpp"
#include "present/common/figure.hpp"
#include "present/region/cast/animated_actor.hpp"
#include "sim/region/people/companion.hpp"

namespace present {

struct CompanionMotion {
    physics::CharacterState body;
    region::Companion::Mood mood = region::Companion::Mood::resting;
    std::optional<gfx::vec3> look_at;
    float lunge = 0;
};

/// Chooses what a companion of any figure is doing, from its mood and how long it has stood.
class CompanionTricks {
public:
    /// `shown_yaw` is the way that it is drawn facing.
    void update(const CompanionMotion& motion, float shown_yaw, float seconds);

    art::Trick trick() const { return trick_; }
    float still_for() const { return still_for_; }

private:
    art::Trick choose_trick(const CompanionMotion& motion) const;

    art::Trick trick_ = art::Trick::trotting;
    float still_for_ = 0;
};

/// The terrier.
class CompanionView {
public:
    CompanionView() = default;
    CompanionView(const CompanionView&) = delete;
    CompanionView& operator=(const CompanionView&) = delete;

    void update(const CompanionMotion& motion, const anim::GroundProbe& ground, float seconds);
    void draw(gfx::DrawList& list) const { figure_.draw(list, actor_.animator(), actor_.clock()); }

    const AnimatedActor& actor() const { return actor_; }
    art::Trick trick() const { return tricks_.trick(); }

private:
    anim::Rig rig_ = art::terrier_rig();
    Figure figure_{art::terrier_costume()};
    AnimatedActor actor_{rig_, 0};
    CompanionTricks tricks_;
};

}  // namespace present
