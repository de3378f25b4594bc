#include "sim/region/travel.hpp"

#include <deque>

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

/// Where it leads, which is empty for the Corridor. Nothing if it is no door, or is shut.
std::optional<Id> beyond_door(const ThingDef& thing, const WorldContent& content, const Progress& progress) {
    const bool door = thing.use == Use::door || thing.use == Use::path || thing.use == Use::corridor;
    if (!door || !hold(thing.when, content, progress) || !hold(thing.needs, content, progress)) {
        return std::nullopt;
    }
    return thing.use == Use::corridor ? Id() : region_of(thing.to, content).id;
}

}  // namespace

const RegionDef& region_of(std::string_view spot, const WorldContent& content) {
    const auto has_it = [&](const auto& entry) { return std::ranges::count(entry.second.spots, spot, &Spot::id) > 0; };
    return std::ranges::find_if(content.regions, has_it)->second;
}

const Spot& spot_named(std::string_view spot, const WorldContent& content) {
    return *std::ranges::find(region_of(spot, content).spots, spot, &Spot::id);
}

const ThingDef* door_toward(const Id& from, const Id& to, const WorldContent& content, const Progress& progress) {
    ById<const ThingDef*> first_door{{from, nullptr}};
    for (std::deque<Id> reached{from}; !reached.empty() && !first_door.contains(to); reached.pop_front()) {
        const Id here = reached.front();
        for (const auto& [id, script] : content.scripts) {
            for (const ThingDef& thing : script.things) {
                const std::optional<Id> beyond = beyond_door(thing, content, progress);
                if (beyond && region_of(script.site.spot, content).id == here &&
                    first_door.try_emplace(*beyond, here == from ? &thing : first_door.at(here)).second) {
                    reached.push_back(*beyond);
                }
            }
        }
    }
    return first_door.contains(to) ? first_door.at(to) : nullptr;
}

vec2 safe_place_near(vec2 place, const Land& land, std::span<const DenState> dens) {
    constexpr float margin = 8;  // Monsters amble, and a den's homes lie round its middle.
    constexpr float stride = 2;
    const auto safe = [&](vec2 candidate) {
        return std::ranges::none_of(dens, [&](const DenState& den) {
            return den.open() && glm::distance(den.middle(), candidate) < den.creature().aggro + margin;
        });
    };
    vec2 here = land.nearest_open(place);
    for (const vec2 corner : land.route(here, land.start())) {
        while (here != corner && !safe(here)) {
            here = glm::distance(here, corner) <= stride ? corner : here + way_between(here, corner) * stride;
        }
    }
    return land.nearest_open(here);
}

}  // namespace region
