// A region's props, each with its model and its place in the world, for the views that draw them. Metres.
#pragma once

#include <map>

#include "present/art/outdoors/props/prop_model.hpp"
#include "present/region/land/ground/terrain_color_map.hpp"

namespace present {

struct PlacedProp {
    region::Prop prop;
    const art::PropModel* model = nullptr;
    gfx::Transform place;
};

class PlacedProps {
public:
    explicit PlacedProps(const region::Land& land);
    PlacedProps(const PlacedProps&) = delete;
    PlacedProps& operator=(const PlacedProps&) = delete;

    std::span<const PlacedProp> all() const { return props_; }
    std::vector<GroundMark> ground_marks() const;
    /// What is drawn of the buildings above head height, for the camera to keep out of. Their solids leave out eaves,
    /// gables, awnings and spans.
    physics::Geometry roofs() const;

private:
    std::map<std::pair<region::PropKind, int>, art::PropModel> models_;
    std::vector<PlacedProp> props_;
};

}  // namespace present
