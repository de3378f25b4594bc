#include "tools/commands/bench_walks.hpp"

#include <algorithm>
#include <array>

#include "sim/region/region.hpp"

namespace tools {
namespace {

/// The Meadow's are fixed, so that its figures can be compared from one version to the next.
std::vector<BenchWalk> meadow_bench_walks(const region::RegionDef& record) {
    const auto place_of = [&](std::string_view id) {
        const auto spot = std::ranges::find(record.spots, id, &region::Spot::id);
        return spot == record.spots.end() ? record.spots.front().at : spot->at;
    };
    const auto walk = [&](std::string_view from, std::string_view to, float head_start) {
        return BenchWalk{glm::mix(place_of(from), place_of(to), head_start), place_of(to)};
    };
    return {walk("hatch", "green", 0.3f), walk("great_oak", "woods", 0.7f), walk("great_oak", "east_field", 0.85f)};
}

/// The last stretch of the way from the start.
BenchWalk walk_up_to(const region::Land& land, region::vec2 goal) {
    float left = 24;
    std::vector<region::vec2> corners = land.route(land.start(), goal);
    const region::vec2 end = corners.back();
    corners.insert(corners.begin(), land.start());
    for (std::size_t corner = corners.size() - 1; corner > 0; --corner) {
        const float length = glm::distance(corners[corner], corners[corner - 1]);
        if (length > left) {
            return {glm::mix(corners[corner], corners[corner - 1], left / length), end};
        }
        left -= length;
    }
    return {land.start(), end};
}

/// Of each villager's errands, each prop, and each monster that is there from the first.
std::array<std::vector<region::vec2>, 3> places_of_crowds(const region::WorldContent& content,
                                                          const region::Land& land) {
    std::array<std::vector<region::vec2>, 3> crowds;
    const auto note = [&](std::vector<region::vec2>& crowd, const region::Site& site, int count) {
        if (const region::Spot* spot = land.find_spot(site.spot)) {
            crowd.insert(crowd.end(), count, spot->at + site.offset);
        }
    };
    for (const auto& [id, villager] : content.villagers) {
        for (const region::Errand& errand : villager.routine) {
            note(crowds[0], errand.site, 1);
        }
    }
    for (const region::Prop& prop : land.props()) {
        crowds[1].push_back(prop.at);
    }
    for (const auto& [id, creature] : content.creatures) {
        for (const region::Den& den : creature.dens) {
            note(crowds[2], den.site, den.when.empty() ? den.count : 0);
        }
    }
    return crowds;
}

}  // namespace

std::vector<BenchWalk> bench_walks(const region::WorldContent& content, const region::RegionDef& record) {
    constexpr float crowd_radius = 25;
    if (record.id == "meadow") {
        return meadow_bench_walks(record);
    }
    const region::Land land(record);
    std::vector<BenchWalk> walks;
    for (const std::vector<region::vec2>& crowd : places_of_crowds(content, land)) {
        const auto busyness = [&](const region::Spot& spot) -> std::ptrdiff_t {
            const auto near = [&](region::vec2 place) { return glm::distance(place, spot.at) < crowd_radius; };
            // There would be no walk to a spot beside the start.
            const bool taken = near(land.start()) || std::ranges::any_of(walks, near, &BenchWalk::to);
            return spot.way || taken ? -1 : std::ranges::count_if(crowd, near);
        };
        walks.push_back(walk_up_to(land, std::ranges::max_element(record.spots, {}, busyness)->at));
    }
    return walks;
}

region::Progress progress_past_opening(const region::WorldContent& content, const region::RegionDef& record) {
    const region::Land land(record);
    region::Progress played;
    region::Story story(content, played);
    region::Events events;
    region::Region visit(land, story, events);
    for (core::Ticks left = core::to_ticks(1); left > 0; --left) {
        visit.step({}, events);
    }
    region::Progress progress;
    if (visit.scripts().scene() != nullptr) {
        progress.flags = played.flags;
    }
    return progress;
}

}  // namespace tools
