// Checks that every site can be walked to. Only a cache may lie at a spot that has a way, which `content play` tries.
#include <fmt/core.h>

#include <glm/geometric.hpp>

#include "data/content/checks/checks.hpp"
#include "data/content/checks/story_references.hpp"
#include "data/content/region/read_fields.hpp"
#include "sim/region/land/land.hpp"

namespace content {
namespace {

/// Metres. The rules move a site to open ground, and this far takes it out from under a tree but not off an island.
constexpr float site_leeway = 4;

bool expect_open_near(const region::Land& land, region::vec2 place, float leeway, const Field& field) {
    const region::vec2 open = land.nearest_open(place);
    if (glm::distance(open, place) > leeway) {
        field.complain(fmt::format(
            "cannot be walked to from the start: it is at [{:.0f}, {:.0f}], and the nearest open ground is at "
            "[{:.0f}, {:.0f}]",
            place.x, place.y, open.x, open.y));
    }
    return glm::distance(open, place) <= leeway;
}

/// Says whether all is well.
bool check_land(const region::RegionDef& record, const Field& region_field, const StoryReferences& mentions) {
    const region::Land land(record);
    bool well = true;
    for (const Field& field : region_field["spots"].items()) {
        const region::Spot& spot = *land.find_spot(field["id"].text());
        well = (spot.way || expect_open_near(land, spot.at, spot.radius, field)) && well;
    }
    const auto check_sites = [&](const std::vector<Field>& sites, bool by_any_way) {
        for (const Field& field : sites) {
            region::Site site;
            take(field, site);
            if (const region::Spot* spot = land.find_spot(site.spot); spot != nullptr && !(spot->way && by_any_way)) {
                well = expect_open_near(land, spot->at + site.offset, site_leeway, field) && well;
            }
        }
    };
    check_sites(mentions.sites, false);
    check_sites(mentions.caches, true);
    return well;
}

}  // namespace

void check_walks(const RecordIndex& records, const region::WorldContent& content) {
    const StoryReferences mentions(records);
    for (const auto& [id, record] : content.regions) {
        const Field field = records.field(RecordType::region, id);
        bool walkable = check_land(record, field, mentions);
        // A fault of the region itself would only be repeated by each of its changes.
        for (const region::Change& change : record.changes) {
            walkable = walkable && check_land(*change.region, field, mentions);
        }
    }
}

}  // namespace content
