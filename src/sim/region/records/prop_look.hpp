// How a prop that a record has made looks. The rules only carry it. Metres, in the prop's own frame.
#pragma once

#include "engine/parts/model.hpp"
#include "sim/region/records/basics.hpp"

namespace region {

struct PropLook {
    parts::Kit kit;            ///< The last of its models is the prop.
    bool landmark = false;     ///< Keeps its detail from afar.
    bool hugs_ground = false;  ///< Leans with the slope.
    float shade = 0;           ///< The radius of the ground that it darkens.
};

}  // namespace region
