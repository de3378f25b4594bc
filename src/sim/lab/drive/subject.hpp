// A creature for the lab to test: its rig, its collision size and its speeds.
#pragma once

#include <string>

#include "engine/anim/rig/rig.hpp"
#include "sim/lab/drive/steering.hpp"

namespace lab {

struct Subject {
    std::string name;
    const anim::Rig* rig = nullptr;
    physics::CharacterSettings settings;
    Paces paces;
    bool runs_the_corridor = false;
    bool has_moves = false;  ///< Glides, swims, climbs and burrows.
};

}  // namespace lab
