// Checks that every site can be walked to.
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

void expect_open_near(const region::Land& land, region::vec2 place, float leeway, const Field& field) {
    const region::vec2 open = land.nearest_open(place);
    if (glm::distance(open, place) > leeway) {
        field.complain(fmt::format(
            "cannot be walked to from the start: it is at [{:.0f}, {:.0f}], and the nearest open ground is at "
            "[{:.0f}, {:.0f}]",
            place.x, place.y, open.x, open.y));
    }
}

}  // namespace

void check_walks(const RecordIndex& records, const region::WorldContent& content) {
    const StoryReferences mentions(records);
    for (const auto& [id, record] : content.regions) {
        const region::Land land(record);
        for (const Field& field : records.field(RecordType::region, id)["spots"].items()) {
            const region::Spot& spot = *land.find_spot(field["id"].text());
            expect_open_near(land, spot.at, spot.radius, field);
        }
        for (const Field& field : mentions.sites) {
            region::Site site;
            take(field, site);
            if (const region::Spot* spot = land.find_spot(site.spot)) {
                expect_open_near(land, spot->at + site.offset, site_leeway, field);
            }
        }
    }
}

}  // namespace content
