// Animates and draws a companion whose figure is a prop record. Metres and seconds.
#pragma once

#include "present/region/cast/companion_view.hpp"
#include "present/region/cast/puppets/puppet.hpp"

namespace present {

class PuppetCompanion {
public:
    explicit PuppetCompanion(const region::PropLook& look) : model_(look, std::nullopt) {}
    PuppetCompanion(const PuppetCompanion&) = delete;
    PuppetCompanion& operator=(const PuppetCompanion&) = delete;

    void update(const CompanionMotion& motion, float seconds);
    void draw(gfx::DrawList& list) const;

    const Puppet& puppet() const { return puppet_; }

private:
    PuppetPose pose_for(const CompanionMotion& motion) const;

    PuppetModel model_;
    Puppet puppet_{model_, 0};
    CompanionTricks tricks_;
    float yaw_ = 0;
    float pointing_ = 0;  ///< 0..1.
};

}  // namespace present
