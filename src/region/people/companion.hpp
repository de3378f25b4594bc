// The four-legged friend who follows Hoppy, shows the way and joins in fights. Hears LandmarkFound and HeroWoke; sends
// Remarked and CompanionBit. Metres.
#pragma once

#include "core/event_bus.hpp"
#include "region/land/land.hpp"
#include "region/sightings.hpp"

namespace region {

class Companion {
public:
    enum class Mood : std::uint8_t { resting, following, leading, waiting, fighting };

    Companion(const Land& land, core::EventBus& bus, vec2 beside);

    /// `asked` starts it leading toward the goal, or calls it back.
    void step(const Sightings& seen, bool asked);

    const physics::CharacterState& body() const;
    Mood mood() const;
    std::optional<vec3> look_at() const;
    /// 0..1 through a lunge, which bites half way; 0 when there is none.
    float lunge() const;
};

}  // namespace region
