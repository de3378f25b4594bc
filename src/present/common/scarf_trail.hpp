// What a scarf leaves in the air behind Hoppy, in regions and in the Corridor. It is only a picture: small, sparse, and
// gone within a couple of metres, so that it hides nothing. Metres and seconds.
#pragma once

#include <vector>

#include "engine/gfx/draw_list.hpp"
#include "present/art/cast/hoppy.hpp"

namespace present {

class ScarfTrail {
public:
    /// Nothing is ever farther than this from where it was shed, nor larger.
    static constexpr float longest = 2.2f;
    static constexpr float largest_radius = 0.1f;

    /// `air` is how the air moves past a Hoppy who runs on the spot, in m/s. Unless it `sheds`, nothing new is left.
    void update(const art::Scarf& scarf, gfx::vec3 neck, gfx::vec3 air, float seconds, bool sheds = true);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    struct Shed {
        gfx::vec3 position;
        gfx::vec3 velocity;
        int seed;
        float age = 0;
    };

    art::Scarf scarf_;
    std::vector<Shed> shed_;
    gfx::vec3 neck_{0};
    float owed_ = 0;  ///< The share of a flake that is due.
    int count_ = 0;
};

}  // namespace present
