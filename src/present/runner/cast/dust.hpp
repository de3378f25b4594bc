// Footsteps, and the puffs that they raise. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/gfx/draw_list.hpp"

namespace present {

/// Published on the event bus as a foot is seen to land. The rules know nothing of it.
struct Footstep {
    enum class Of : std::uint8_t { hoppy, deadline };

    Of creature = Of::hoppy;
    gfx::vec3 position{0};
    float speed = 0;  ///< Of the creature over the floor.
};

/// Hears Footstep.
class Dust {
public:
    explicit Dust(core::EventBus& bus);

    /// `wind` is how fast the floor is moving toward +Z.
    void update(float seconds, float wind);
    void draw(gfx::DrawList& list) const;

private:
    struct Puff {
        Footstep step;
        float age = 0;
    };

    std::vector<Puff> puffs_;
    core::Listeners listeners_;
};

}  // namespace present
