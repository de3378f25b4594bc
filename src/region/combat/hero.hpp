// Hoppy in a region: walking, the combo, the dodge, block and parry, lock-on, health and defeat. Hears MonsterStruck
// and Nourished; sends HeroSwung, HeroStruck, HeroDodged, HeroJumped, HeroHealed, HeroFell and HeroWoke. Metres and
// ticks.
#pragma once

#include "core/event_bus.hpp"
#include "region/almanac/almanac.hpp"
#include "region/controls.hpp"
#include "region/land/land.hpp"
#include "region/progress.hpp"
#include "region/sightings.hpp"

namespace region {

class Hero {
public:
    enum class Act : std::uint8_t { free, attacking, dodging, blocking, reeling, fallen };

    /// Gear is read from `progress`, which must outlive this.
    Hero(const Almanac& almanac, const Progress& progress, const Land& land, core::EventBus& bus, const Visit& visit);

    void step(const Controls& controls, const Sightings& seen);

    const physics::CharacterState& body() const;
    Act act() const;
    /// 0..1 through the act.
    float act_share() const;
    int health() const;
    int max_health() const;
    /// The monster that attacks and blocks turn toward.
    std::optional<int> target() const;
};

}  // namespace region
