// Animates and draws a monster whose figure is a prop record, with the signs of what it is doing. Metres and seconds.
#pragma once

#include "present/region/cast/puppets/puppet.hpp"
#include "sim/region/combat/monster_system.hpp"

namespace present {

/// It answers to all that a MonsterView does.
class PuppetMonster {
public:
    /// The model must outlive this.
    PuppetMonster(const PuppetModel& model, float idle_offset) : puppet_(model, idle_offset) {}

    void update(const region::Monster& monster, float seconds);
    void hurt();
    void alert();
    /// The list's camera must be set.
    void draw(gfx::DrawList& list, float opacity = 1, bool flashes = true) const;

    const Puppet& puppet() const { return puppet_; }
    /// 1 until it starts to go up in pixels, and 0 when it has gone.
    float substance() const;

private:
    using Act = region::Monster::Act;

    PuppetPose pose() const;
    PuppetPose wind_up_pose() const;
    PuppetPose strike_pose() const;
    void draw_signs(gfx::DrawList& list) const;

    Puppet puppet_;
    region::Monster monster_;
    float act_age_ = 0;
    float since_hurt_ = core::long_ago;
    float since_alert_ = core::long_ago;
};

}  // namespace present
