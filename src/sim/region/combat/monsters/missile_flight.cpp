#include "sim/region/combat/monsters/missile_flight.hpp"

#include "sim/region/combat/tuning.hpp"

namespace region {

MissileFlight::MissileFlight(int id, const Monster& thrower, const Warning& warning)
    : missile_{.id = id,
               .position = thrower.body.position + vec3(0, thrower.record->height, 0),
               .heavy = thrower.record->tactic == Tactic::guardian},
      warning_(warning) {
    aim_at(warning.blow.origin);
}

void MissileFlight::step() {
    missile_.velocity.y -= fight::missile_gravity * fight::tick;
    missile_.position += missile_.velocity * fight::tick;
    --warning_.left;
}

void MissileFlight::send_back(vec3 hero, const Monster& thrower) {
    missile_.returned = true;
    missile_.position = hero + vec3(0, fight::hero_physique.height / 2, 0);
    warning_.left = fight::missile_return;
    aim_at(thrower.body.position + vec3(0, thrower.record->height / 2, 0));
}

void MissileFlight::aim_at(vec3 place) {
    const float seconds = static_cast<float>(warning_.left) * fight::tick;
    missile_.velocity = (place - missile_.position) / seconds;
    // Gravity comes before each move, so it acts for half a tick longer than in a true parabola.
    missile_.velocity.y += fight::missile_gravity * (seconds + fight::tick) / 2;
}

}  // namespace region
