// How a prop that a record has made looks. The rules only carry it. Metres, in the prop's own frame.
#pragma once

#include "engine/parts/model.hpp"
#include "sim/region/records/basics.hpp"

namespace region {

/// How a prop gets about when it is a creature's or a companion's figure.
enum class FigureGait : std::uint8_t { hop, hover, roll, waddle, toboggan };
constexpr auto spellings(FigureGait) {
    return core::words("hop", "hover", "roll", "waddle", "toboggan");
}

enum class LimbRole : std::uint8_t { limb, foot, eyes };
constexpr auto spellings(LimbRole) {
    return core::words("limb", "foot", "eyes");
}

/// A model of the kit that a figure moves about the model's origin. Angles are in radians.
struct FigureLimb {
    std::size_t model = 0;
    vec3 at{0};
    bool mirror = false;
    LimbRole role = LimbRole::limb;
    vec3 wind_up{0};
    vec3 strike{0};
    vec3 stride{0};  ///< Either way.
};

struct PropLook {
    parts::Kit kit;            ///< The last of its models is the prop.
    bool landmark = false;     ///< Keeps its detail from afar.
    bool hugs_ground = false;  ///< Leans with the slope.
    float shade = 0;           ///< The radius of the ground that it darkens.
    FigureGait gait = FigureGait::hop;
    std::vector<FigureLimb> limbs;
};

}  // namespace region
