// Reads regions.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {
namespace {

region::Hill read_hill(const Field& field) {
    region::Hill hill;
    take(field["at"], hill.at);
    take(field["radius"], hill.radius);
    take(field["height"], hill.height);
    take(field["plateau"], hill.plateau);
    return hill;
}

region::Island read_island(const Field& field) {
    region::Island island;
    take(field["at"], island.at);
    take(field["radius"], island.radius);
    return island;
}

region::Pond read_pond(const Field& field) {
    region::Pond pond;
    take(field["at"], pond.at);
    take(field["radii"], pond.radii);
    take(field["depth"], pond.depth);
    take_each(field["islands"], read_island, pond.islands);
    return pond;
}

region::Path read_path(const Field& field) {
    region::Path path;
    take(field["points"], path.points);
    take(field["width"], path.width);
    return path;
}

region::Scatter read_scatter(const Field& field, const MadeProps& made) {
    const region::Prop prop = read_prop(field, made);
    region::Scatter scatter{.kind = prop.kind, .at = prop.at, .made = prop.made};
    take(field["radius"], scatter.radius);
    take(field["count"], scatter.count);
    return scatter;
}

region::Spot read_spot(const Field& field) {
    region::Spot spot;
    take(field["id"], spot.id);
    take(field["at"], spot.at);
    take(field["radius"], spot.radius);
    take(field["name"], spot.name);
    take(field["remark"], spot.remark);
    if (field["yaw"].valid()) {
        take_yaw(field["yaw"], spot.yaw.emplace());
    }
    if (const Field way = field["way"]; way.valid()) {
        take(way["by"], spot.way.emplace().by);
        take(way["from"], spot.way->from);
        take(way["through"], spot.way->through);
    }
    return spot;
}

region::CompanionLines read_companion_lines(const Field& field) {
    region::CompanionLines lines;
    take(field["setting_off"], lines.setting_off);
    take(field["waiting"], lines.waiting);
    take(field["arrival"], lines.arrival);
    take(field["no_goal"], lines.no_goal);
    take(field["recall"], lines.recall);
    take(field["floundering"], lines.floundering);
    return lines;
}

/// Of a region, or of a change to it.
void add_scenery(const Field& field, const MadeProps& made, region::RegionDef& land) {
    for (const Field& prop : field["props"].items()) {
        land.props.push_back(read_prop(prop, made));
    }
    for (const Field& scatter : field["scatters"].items()) {
        land.scatters.push_back(read_scatter(scatter, made));
    }
    take_look(field["look"], land.look);
}

/// Takes the kind away if there is none to put in its place.
template <class Placed>
void swap_kinds(const region::Prop& from, const region::Prop* to, std::vector<Placed>& placed) {
    const auto is_old = [&](const Placed& each) { return each.kind == from.kind && each.made == from.made; };
    if (to == nullptr) {
        std::erase_if(placed, is_old);
        return;
    }
    for (Placed& each : placed) {
        if (is_old(each)) {
            each.kind = to->kind;
            each.made = to->made;
        }
    }
}

region::Change read_change(const Field& field, const MadeProps& made, region::RegionDef land) {
    for (const Field& swap : field["swaps"].items()) {
        const region::Prop from = read_kind(swap["from"], made);
        const region::Prop to = read_kind(swap["to"], made);
        const region::Prop* wanted = swap["to"].valid() ? &to : nullptr;
        swap_kinds(from, wanted, land.props);
        swap_kinds(from, wanted, land.scatters);
    }
    add_scenery(field, made, land);
    region::Change change{.region = std::make_shared<const region::RegionDef>(std::move(land))};
    take(field["when"], change.when);
    return change;
}

}  // namespace

region::RegionDef read_region(const Field& field, const MadeProps& made) {
    region::RegionDef land;
    take(field["id"], land.id);
    take(field["name"], land.name);
    take(field["order"], land.order);
    take(field["size"], land.size);
    take(field["seed"], land.seed);
    take(field["roughness"], land.roughness);
    take(field["start"], land.start);
    take_yaw(field["start_yaw"], land.start_yaw);
    take(field["day_seconds"], land.day_seconds);
    take(field["companion"], land.companion);
    take(field["companion_figure"], land.companion_figure);
    land.companion_lines = read_companion_lines(field["companion_lines"]);
    take(field["when"], land.when);
    take_each(field["hills"], read_hill, land.hills);
    take_each(field["ponds"], read_pond, land.ponds);
    take_each(field["paths"], read_path, land.paths);
    take_each(field["spots"], read_spot, land.spots);
    add_scenery(field, made, land);
    std::vector<region::Change> changes;
    for (const Field& change : field["changes"].items()) {
        changes.push_back(read_change(change, made, land));
    }
    land.changes = std::move(changes);
    return land;
}

}  // namespace content
