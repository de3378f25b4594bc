// The instant of a region that is being drawn, which every view of it reads. Metres and seconds.
#pragma once

#include "sim/region/region.hpp"

namespace present {

struct RegionFrame {
    const region::Region* region = nullptr;
    /// 0..1 from the tick before the last to the last.
    float blend = 1;
    bool flashes = true;  ///< Whether a blow may light up whoever takes it.

    /// The body as it was at this instant. Its velocity is what the last tick really moved it by.
    physics::CharacterState now(physics::CharacterState body) const {
        body.position -= body.velocity * ((1 - blend) * static_cast<float>(core::tick_seconds));
        return body;
    }
};

}  // namespace present
