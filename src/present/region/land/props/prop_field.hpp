// Draws props at a detail that suits their distance. Those near the camera go one by one; farther off, a whole plot of
// ground is one mesh, and farther still a block of four plots. A plot that the camera looks across is never one
// mesh, so that its props can fade. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/region/camera/fader.hpp"
#include "present/region/land/props/merged_props.hpp"

namespace present {

class PropField {
public:
    /// The props must outlive this.
    explicit PropField(const PlacedProps& props);

    void draw(gfx::DrawList& list, const Fader& fader, float clock) const;

private:
    struct Plot {
        gfx::vec2 centre{0};
        std::vector<const PlacedProp*> props;
        MergedProps merged;
    };

    struct Block {
        Plot whole;
        std::vector<Plot> plots;
    };

    static std::vector<Plot> divide(std::span<const PlacedProp* const> props, float side, art::Detail detail);

    std::vector<const PlacedProp*> landmarks_;
    std::vector<Block> blocks_;
};

}  // namespace present
