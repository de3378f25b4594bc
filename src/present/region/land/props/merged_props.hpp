// The props of a plot of ground at one detail, joined into as few meshes as their pictures and finishes allow.
// PropField owns these. Metres and seconds.
#pragma once

#include "present/region/land/props/placed_props.hpp"

namespace present {

class MergedProps {
public:
    /// The props must outlive this. Parts that move still do, except at the coarse detail.
    MergedProps(std::span<const PlacedProp* const> props, gfx::vec2 centre, art::Detail detail);

    void draw(gfx::DrawList& list, float clock) const;

private:
    gfx::Transform place_;
    std::vector<art::ModelPiece> still_;
    std::vector<std::pair<const PlacedProp*, const art::ModelPiece*>> moving_;
};

}  // namespace present
