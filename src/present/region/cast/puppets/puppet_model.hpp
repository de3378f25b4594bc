// A prop record built to be a creature's or a companion's figure: a body, and limbs that move about their joints. In
// the prop's own frame, before it is scaled. Metres and radians.
#pragma once

#include <optional>

#include "present/art/parts/built_model.hpp"
#include "sim/region/records/prop_look.hpp"

namespace present {

struct PuppetModel {
    struct Limb {
        art::BuiltModel built;
        region::FigureLimb joint;  ///< Mirrored already, for a twin.
    };

    /// With no `fitted_height` it keeps its size.
    PuppetModel(const region::PropLook& look, std::optional<float> fitted_height);

    region::FigureGait gait;
    art::BuiltModel body;
    std::vector<Limb> limbs;
    float scale = 1;
    float height = 1;  ///< Once it is scaled.
};

}  // namespace present
