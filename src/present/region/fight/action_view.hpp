// Hoppy in a region, with all that is done there: blows, warnings on the ground, missiles, sparks, things to pick
// up, gifts and a race's ghosts. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/gear/item_models.hpp"
#include "present/region/fight/fight_effects.hpp"
#include "present/region/fight/hero_view.hpp"
#include "present/region/moves/race_ghosts.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class ActionView {
public:
    /// The frame must outlive this, and have its region already.
    ActionView(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

    const HeroView& hero() const { return hero_; }
    const RaceGhosts& ghosts() const { return ghosts_; }

private:
    void draw_missile(gfx::DrawList& list, const region::Missile& missile) const;
    void draw_meal(gfx::DrawList& list) const;
    void draw_pickup(gfx::DrawList& list, const region::Pickup& pickup) const;
    void draw_lock(gfx::DrawList& list, const region::Monster& target) const;

    const RegionFrame* frame_;
    HeroView hero_;
    FightEffects effects_;
    RaceGhosts ghosts_;
    region::ById<gfx::Mesh> item_models_;
    gfx::Mesh coin_ = art::bit_coin();
    gfx::Mesh nit_ = art::thrown_nit();
    gfx::Mesh hunk_ = art::thrown_hunk();
    float time_ = 0;
    std::optional<int> target_;
    float locked_for_ = 0;
};

}  // namespace present
