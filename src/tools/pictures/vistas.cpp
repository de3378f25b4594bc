// The gallery's pictures of a region's scenery alone.
#include <array>

#include "present/region/land/land_view.hpp"
#include "sim/region/ground_plan.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

struct Vista {
    std::string_view name;
    std::string_view spot;  ///< Empty for the start.
    float hour;
    float yaw;         ///< Degrees, from the way that the start faces.
    gfx::vec2 stance;  ///< Metres behind the spot and above it.
};

constexpr std::array<Vista, 9> vistas{{
    {"dawn", "", 6.3f, -14, {0, 4}},
    {"noon", "", 12, 4, {0, 4}},
    {"dusk", "", 18.9f, 18, {0, 4}},
    {"night", "", 23, 4, {0, 4}},
    {"village", "green", 16.5f, 12, {12, 3}},
    {"pond", "pond", 17.6f, -20, {3, 3}},
    {"woods", "woods", 9, 40, {7, 2.5f}},
    {"ruin", "ruin", 8, 8, {21, 3}},
    {"rift", "rift", 19.4f, 0, {16, 3}},
}};

void photograph_views_of(GalleryRenderer& gallery, const region::RegionDef& record, const std::string& prefix) {
    constexpr float field_of_view = 55;
    constexpr float dip = 0.05f;
    const region::Land land(record);
    present::LandView view(land);
    for (const Vista& vista : vistas) {
        const region::Spot* spot = land.find_spot(vista.spot.empty() ? record.start : vista.spot);
        if (spot == nullptr) {
            continue;
        }
        const gfx::vec2 ahead = region::heading(record.start_yaw + glm::radians(vista.yaw));
        const gfx::vec3 forward{ahead.x, -dip, ahead.y};
        const gfx::vec3 eye = land.on_ground(spot->at - ahead * vista.stance.x) + gfx::vec3(0, vista.stance.y, 0);
        view.update(1, vista.hour, false);
        gallery.photograph_drawing(prefix + std::string(vista.name), [&](gfx::DrawList& list) {
            list.camera = {eye, eye + forward, field_of_view};
            view.draw(list);
        });
    }
}

}  // namespace

void photograph_vistas(GalleryRenderer& gallery) {
    photograph_views_of(gallery, gallery.toured(), "vista-");
    // Each has a land of its own to make, which the whole gallery need not wait for.
    for (int number = 1; const region::Change& change : gallery.toured().changes) {
        if (const std::string prefix = "vista-change-" + std::to_string(number++) + '-';
            gallery.wanted(prefix) && !gallery.wanted("vista-noon")) {
            photograph_views_of(gallery, *change.region, prefix);
        }
    }
}

}  // namespace tools
