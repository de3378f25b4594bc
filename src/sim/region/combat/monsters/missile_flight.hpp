// A missile's flight: an arc that comes down on its warning as that runs out, or flies back to whoever threw it.
// Metres and ticks.
#pragma once

#include "sim/region/combat/monsters/monster.hpp"
#include "sim/region/combat/reach.hpp"

namespace region {

class MissileFlight {
public:
    MissileFlight(int id, const Monster& thrower, const Warning& warning);

    const Missile& missile() const { return missile_; }
    const Warning& warning() const { return warning_; }
    bool arrived() const { return warning_.left == 0; }

    void step();
    /// From the lid that parried it.
    void send_back(vec3 hero, const Monster& thrower);

private:
    void aim_at(vec3 place);

    Missile missile_;
    Warning warning_;
};

}  // namespace region
