// The region record, from which `Land` is built. Metres, with the region centred on the origin. Yaws are radians
// here and degrees in JSON; at 0 a thing faces -Z, and positive turns it left.
#pragma once

#include <optional>

#include "sim/region/records/prop_records.hpp"
#include "sim/region/records/region_look.hpp"

namespace region {

struct Hill {
    vec2 at{0};
    float radius = 0;
    float height = 0;   ///< Below zero for a hollow.
    float plateau = 0;  ///< The share of the radius that is level on top.
};

struct Island {
    vec2 at{0};
    float radius = 0;  ///< Of its shore.
};

struct Pond {
    vec2 at{0};
    vec2 radii{0};
    float depth = 2;
    std::vector<Island> islands;
};

/// Smoothed through its points.
struct Path {
    std::vector<vec2> points;
    float width = 2.5f;
};

/// Props strewn over a disc, clear of paths, water, spots and each other.
struct Scatter {
    PropKind kind = PropKind::oak;
    vec2 at{0};
    float radius = 0;
    int count = 0;
    std::shared_ptr<const PropDef> made;  ///< As a prop's.
};

enum class WayKind : std::uint8_t { glide, swim, climb, burrow, ride };
constexpr auto spellings(WayKind) {
    return core::words("glide", "swim", "climb", "burrow", "ride");
}

/// How a spot that cannot be walked to is reached from another. A burrow or a ride begins at the hole or the ride whose
/// site is at `from`. The rest go straight, by way of the places in `through`.
struct Way {
    WayKind by = WayKind::climb;
    Id from;
    std::vector<vec2> through;
};

/// A named place that other records refer to. Without a `way`, its middle must be dry and open.
struct Spot {
    Id id;
    vec2 at{0};
    float radius = 4;          ///< Within this it has been reached.
    std::string name;          ///< One with a name is a landmark, and is on the map.
    std::string remark;        ///< What the companion says on first coming here.
    std::optional<Way> way;    ///< With one, it lies on top of whatever is there.
    std::optional<float> yaw;  ///< Faced on arriving. With none, Hoppy faces the region's middle.
};

/// Each list is said by turns. One that is empty takes the terrier's.
struct CompanionLines {
    std::vector<std::string> setting_off;
    std::vector<std::string> waiting;
    std::vector<std::string> arrival;
    std::vector<std::string> no_goal;
    std::vector<std::string> recall;
    std::vector<std::string> floundering;  ///< When Hoppy, who cannot swim yet, goes in too deep.
};

struct RegionDef;

/// The region as it becomes once the conditions hold.
struct Change {
    Conditions when;
    std::shared_ptr<const RegionDef> region;  ///< With the same id and spots.
};

struct RegionDef {
    Id id;
    std::string name;
    int order = 100;   ///< The hub offers the lowest first.
    float size = 300;  ///< The side of its square. The ground rears up into cliffs near the edge.
    int seed = 0;
    float roughness = 1;  ///< The height of the swell between the hills.
    Id start;             ///< The spot at which Hoppy first arrives.
    float start_yaw = 0;
    float day_seconds = 720;
    std::string companion;  ///< Its name, or empty for none.
    Id companion_figure;    ///< Chooses its view: a prop that a record has made, or empty for the terrier.
    CompanionLines companion_lines;
    Conditions when;  ///< For the hub to offer it before it has been visited.
    std::vector<Hill> hills;
    std::vector<Pond> ponds;
    std::vector<Path> paths;
    std::vector<Prop> props;
    std::vector<Scatter> scatters;
    std::vector<Spot> spots;
    RegionLook look;
    std::vector<Change> changes;  ///< The first that holds is used.
};

}  // namespace region
