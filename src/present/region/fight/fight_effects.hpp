// What answers each event of a fight: stars and chips where a blow lands, rising numbers and words, dust and puffs. It
// also draws the signs over every monster, whatever its figure. Sends WordRaised. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/common/particles.hpp"
#include "present/region/region_frame.hpp"

namespace present {

class FightEffects {
public:
    /// The frame must outlive this.
    FightEffects(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    void on(const region::HeroSwung& swung);
    void on(const region::HeroStruck& struck);
    void on(const region::HeroDodged& dodged);
    void on(const region::HeroJumped& jumped);
    void on(const region::HeroHealed& healed);
    void on(const region::MonsterStruck& struck);
    void on(const region::MonsterLoosed& loosed);
    void on(const region::ArmourHeld& held);
    void on(const region::ArmourCracked& cracked);
    void on(const region::MonsterHurt& hurt);
    void on(const region::MonsterCrashed& crashed);
    void on(const region::MonsterEnraged& enraged);
    void on(const region::MonsterDefeated& defeated);
    void on(const region::PickedUp& picked);
    template <class... Events>
    void listen();

    const physics::CharacterState& hero() const { return frame_->region->hero().body(); }
    float height_of(int monster) const;
    /// On the side toward Hoppy, as high as a sword strikes it.
    gfx::vec3 flank_of(int monster, gfx::vec3 feet) const;
    void erupt(const region::Blow& blow);
    void star(gfx::vec3 place, gfx::Color color, float size);
    void say(gfx::vec3 place, std::string text, gfx::Color color, float size);
    /// A ring of balls that spreads to about `radius`.
    std::vector<Particle> dust_ring(gfx::vec3 centre, gfx::Color color, float radius, float size, int count);
    void puff(gfx::vec3 centre, gfx::Color color, float radius, float size, int count);
    void raise_dust(float seconds);
    void puff_new_monsters();

    const RegionFrame* frame_;
    core::EventBus* bus_;
    core::Random random_;
    Particles particles_{core::Random(1), Setting::open_land};
    float time_ = 0;
    float until_dust_ = 0;
    int newest_monster_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
