// A creature as the lab is handed it: a rig, and how it gets about.
#pragma once

#include <string>

#include "engine/anim/rig/rig.hpp"
#include "sim/lab/drive/steering.hpp"

namespace lab {

struct Subject {
    std::string name;
    const anim::Rig* rig = nullptr;
    physics::Physique physique;
    Paces paces;
    bool runs_the_corridor = false;
};

}  // namespace lab
