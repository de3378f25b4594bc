// Hoppy's ears and scarf in the wind of a run. The rig's springs suit a walk; these are laid on the skin after them,
// and are drawn out to be read from behind. Metres, seconds and radians.
#pragma once

#include "present/common/figure.hpp"

namespace present {

class Streamers {
public:
    /// `lean` is -1..1, into a lane change.
    void update(float speed, float lean, float seconds);
    /// `skinning` is Hoppy's, facing -Z. `share` is 0..1.
    void apply(Skinning& skinning, float share) const;

private:
    static constexpr int links = 3;

    /// How one link of each chain is swung to the right. Those nearer the tip follow later, which makes a whip.
    struct Swing {
        gfx::vec2 ears_and_scarf{0, 1};
        gfx::vec2 rate{0};
    };

    void bend_ear(Skinning& skinning, int root, float side, float share) const;
    void fly_scarf_end(Skinning& skinning, int root, bool longer, float share) const;

    std::array<Swing, links> swings_;
    float scarf_side_ = 1;  ///< The one that the last lane change left behind.
    float wind_ = 0;        ///< 0..1: whether there is enough to lift them.
    float gale_ = 0;        ///< 0..1, from a jog to the top speed.
    float phase_ = 0;
};

}  // namespace present
