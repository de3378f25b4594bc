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

    /// Set by where it stands, so that neighbours do not move in step.
    float own_time(float clock) const { return clock + 0.37f * prop.at.x + 0.61f * prop.at.y; }
};

/// Builds each model once, when it is first asked for. They stay where they are for as long as this lasts.
class PropModels {
public:
    /// `look` must be the same each time.
    const art::PropModel& of(const region::Prop& prop, const region::RegionLook& look);

private:
    std::map<std::tuple<region::PropKind, int, const region::PropDef*>, art::PropModel> models_;
};

class PlacedProps {
public:
    explicit PlacedProps(const region::Land& land);
    PlacedProps(const PlacedProps&) = delete;
    PlacedProps& operator=(const PlacedProps&) = delete;

    std::span<const PlacedProp> all() const { return props_; }
    std::vector<GroundMark> ground_marks() const;

private:
    PropModels models_;
    std::vector<PlacedProp> props_;
};

}  // namespace present
