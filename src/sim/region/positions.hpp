// Where everyone stands as a tick begins. Region hands it to each system, so that they can see one another without
// knowing one another. Metres, m/s and radians.
#pragma once

#include <optional>

#include "engine/physics/character.hpp"
#include "sim/region/records/basics.hpp"

namespace region {

struct Foe {
    int id = 0;
    vec3 position{0};
    float radius = 0;
    bool hostile = false;    ///< It is after Hoppy.
    bool attacking = false;  ///< A blow of its own is on the way.
};

/// An upright cylinder that Hoppy cannot walk through.
struct Obstacle {
    vec3 position{0};
    float radius = 0;
    float height = 0;
};

enum class Burden : std::uint8_t { none, carrying, pushing };

struct Positions {
    physics::CharacterState hero;
    std::vector<Foe> foes;         ///< Those alive.
    std::vector<vec3> bystanders;  ///< Villagers, whom nobody walks through.
    std::optional<vec2> goal;      ///< Where the tracked objective is.
    float hour = 0;
    std::vector<Obstacle> obstacles;
    Burden burden = Burden::none;
    float updraft = 0;  ///< 0..1, where Hoppy is.
};

}  // namespace region
