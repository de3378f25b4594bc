// What lies about to be picked up: each bobs, turns and glints, and one that matters has a shaft of light over it.
// Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/region/region.hpp"

namespace present {

class PickupsView {
public:
    explicit PickupsView(const region::WorldContent& content);

    /// The list's camera must be set.
    void draw(gfx::DrawList& list, const region::Land& land, std::span<const region::Pickup> pickups, float time) const;

private:
    region::ById<gfx::Mesh> models_;
    gfx::Mesh coin_;
};

}  // namespace present
