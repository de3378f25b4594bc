#include "sim/region/land/sample_land.hpp"

namespace region::sample {

RegionDef paddock() {
    return {.id = "paddock",
            .size = 120,
            .roughness = 0,
            .start = "gate",
            .companion = "Dog",
            .ponds = {{.at = {25, 0}, .radii = {10, 10}}},
            .props = {{.kind = PropKind::house, .at = {-20, 0}},
                      {.kind = PropKind::wall, .at = {-4, -20}},
                      {.kind = PropKind::wall, .at = {0, -20}},
                      {.kind = PropKind::wall, .at = {4, -20}}},
            .spots = {{.id = "gate", .name = "The Gate", .remark = "A gate!"},
                      {.id = "yard", .at = {-30, 0}},
                      {.id = "far_shore", .at = {42, 0}, .radius = 2}}};
}

const Land& paddock_land() {
    static const RegionDef record = paddock();
    static const Land land(record);
    return land;
}

const Land& meadow_land() {
    static const Land land(support::shipped_content().regions.at("meadow"));
    return land;
}

const std::deque<Land>& shipped_lands() {
    static const std::deque<Land> lands = [] {
        std::deque<Land> built;
        for (const auto& [id, record] : support::shipped_content().regions) {
            built.emplace_back(record);
            for (const Change& change : record.changes) {
                built.emplace_back(*change.region);
            }
        }
        return built;
    }();
    return lands;
}

vec2 any_place(core::Random& random, float reach) {
    const auto along = [&] { return reach * static_cast<float>(2 * random.unit() - 1); };
    return {along(), along()};
}

bool in_a_solid(const Land& land, vec2 place) {
    const physics::Capsule body{land.on_ground(place) + vec3(0, 0.35f, 0), 1, 0.3f};
    return land.world().way_out(body) || land.world().way_to_surface(body);
}

}  // namespace region::sample
