// The half of the bot's fighting that meets attacks: by a parry, a roll or a jump, whichever the attack allows and the
// attacker's armour asks for. Private to fighter.cpp. Metres and ticks.
#pragma once

#include <optional>
#include <vector>

#include "sim/referee/quest/fighter.hpp"

namespace referee {

class FighterDefence {
public:
    /// Of this tick alone.
    FighterDefence(const region::Region& region, const FightReflexes& reflexes);

    /// Empty while nothing needs doing about the attacks that have been noticed.
    std::optional<region::Controls> controls() const;
    bool has_time_to_swing() const;
    /// `way`, or the nearest to it that does not lead onto marked ground.
    region::vec2 kept_off_warnings(region::vec2 way) const;

private:
    enum class Response : std::uint8_t { parry, roll, jump };

    Response response_to(const region::Warning& warning) const;
    bool lid_would_face(const region::Warning& warning) const;
    bool attacker_wants(const region::Warning& warning, region::Opener opener) const;
    /// How early it is in meeting this one, in ticks.
    core::Ticks error_for(const region::Warning& warning) const;
    /// Over open ground, to where the fewest blows will fall.
    region::vec2 safest_way() const;
    int warnings_over(region::vec2 place) const;

    const region::Region* region_;
    FightReflexes reflexes_;
    region::vec3 feet_;
    std::vector<region::Warning> noticed_;
};

}  // namespace referee
