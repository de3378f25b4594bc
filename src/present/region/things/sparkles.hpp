// Brief flourishes in the air, for things and races: puffs, confetti and spreading rings. Metres and seconds.
#pragma once

#include <vector>

#include "engine/gfx/draw_list.hpp"

namespace present {

class Sparkles {
public:
    void puff(gfx::vec3 place, gfx::Color color);
    void confetti(gfx::vec3 place, int count);
    /// A level ring that spreads to `radius`.
    void ripple(gfx::vec3 place, gfx::Color color, float radius = 1.8f);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    struct Speck {
        gfx::vec3 place{0};
        gfx::vec3 velocity{0};
        gfx::Color color{1};
        bool paper = false;  ///< It tumbles and falls. Otherwise it is vapour.
        float lifetime = 1;
        float age = 0;
    };
    struct Ripple {
        gfx::vec3 place{0};
        gfx::Color color{1};
        float radius = 1;
        float age = 0;
    };

    /// From -1 to 1 on each axis.
    gfx::vec3 roll();

    std::vector<Speck> specks_;
    std::vector<Ripple> ripples_;
    int rolls_ = 0;
};

}  // namespace present
