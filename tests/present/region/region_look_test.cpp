#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"
#include "present/art/outdoors/season.hpp"
#include "present/art/outdoors/skyline.hpp"
#include "present/common/scarf_trail.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/region/land/land_view.hpp"
#include "present/region/land/weather.hpp"

namespace present {
namespace {

float gap_between(gfx::Color first, unsigned second) {
    return glm::distance(gfx::vec3(first), gfx::vec3(gfx::rgb(second)));
}

TEST(RegionDaylight, AColourThatIsGivenShowsAtItsTimeOfDayAndLeavesTheOthersAlone) {
    const region::RegionLook look{.day = {.zenith = 0xff0000}};
    EXPECT_LT(gap_between(art::daylight_at(12, look).zenith, 0xff0000), 0.001);
    EXPECT_EQ(art::daylight_at(1, look).zenith, art::daylight_at(1, {}).zenith);
    EXPECT_EQ(art::daylight_at(12, look).low_sky, art::daylight_at(12, {}).low_sky);
}

TEST(RegionDaylight, AShortDayIsDarkUntilItsSunRises) {
    const region::RegionLook look{.sun = {.rises = 10, .sets = 14}};
    EXPECT_EQ(art::daylight_at(8, look).night, 1);
    EXPECT_EQ(art::daylight_at(12, look).night, 0);
    EXPECT_EQ(art::daylight_at(16, look).night, 1);
    EXPECT_NEAR(std::asin(art::daylight_at(12, look).to_sun.y), look.sun.height, 0.001);
}

TEST(RegionDaylight, InAPolarNightTheSunNeverShowsAndTheStarsAndLampsNeverGoOut) {
    const region::RegionLook look{.sun = {.height = glm::radians(-10.0f)}};
    for (int hour = 0; hour <= 24; ++hour) {
        const art::Daylight light = art::daylight_at(static_cast<float>(hour), look);
        EXPECT_LT(light.to_sun.y, 0) << hour;
        EXPECT_GT(light.to_moon.y, 0) << hour;
        EXPECT_EQ(light.night, 1) << hour;
        EXPECT_EQ(light.air.lamplight, 1) << hour;
    }
}

TEST(RegionDaylight, ABlackNightIsRaisedToTheLeastLightThatCanBePlayedIn) {
    const art::Daylight light = art::daylight_at(0, {.night = {.light = 0, .ambient = 0}});
    EXPECT_NEAR(light.air.sky.g, art::least_ambient, 0.001);
}

TEST(RegionDaylight, NoColourJumpsFromOneMinuteToTheNext) {
    const region::RegionLook look{.day = {.horizon = 0xffffff}, .night = {.horizon = 0}, .sun = {10.5f, 13.5f, 0.1f}};
    for (int minute = 0; minute < 24 * 60; ++minute) {
        const auto fog = [&](int at) { return art::daylight_at(24 * gfx::share(at % 1440, 1440), look).air.fog; };
        ASSERT_LT(glm::distance(fog(minute), fog(minute + 1)), 0.1) << minute;
    }
}

TEST(Skyline, EveryShapeFacesTheEye) {
    using enum region::RidgeShape;
    for (const region::RidgeShape shape : {peaks, spires, shelves, towers}) {
        const gfx::Mesh mesh = art::skyline(1, {.shape = shape, .cap = 0xffffff}, art::daylight_at(12, {}));
        ASSERT_FALSE(mesh->indices.empty());
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) {
                return mesh->vertices[mesh->indices[first + index]].position;
            };
            ASSERT_LE(glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), corner(0)), 0)
                << core::name_of(shape);
        }
    }
}

TEST(Seasons, FoliageRepaintsLeavesAndNotBark) {
    const art::PropModel plain = art::prop_model(region::PropKind::oak, 0);
    art::PropModel painted = plain;
    art::paint_for_season(painted, {.kind = region::PropKind::oak}, {.foliage = {{0x0000ff, 0x0000ff}}});
    const std::vector<gfx::Vertex>& vertices = painted.mesh(art::Detail::fine)->vertices;
    const auto by_height = [](const gfx::Vertex& vertex) { return vertex.position.y; };
    EXPECT_LT(gap_between(std::ranges::max(vertices, {}, by_height).color, 0x0000ff), 0.001);
    EXPECT_EQ(std::ranges::min(vertices, {}, by_height).color,
              std::ranges::min(plain.mesh(art::Detail::fine)->vertices, {}, by_height).color);
}

class LookOfAField : public testing::Test {
protected:
    gfx::DrawList fresh_list() {
        gfx::DrawList list(glyphs);
        list.camera = {{0, 3, 6}, {0, 1, 0}};
        return list;
    }

    region::RegionDef record{.id = "field", .size = 100, .roughness = 0, .start = "gate", .spots = {{.id = "gate"}}};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(LookOfAField, NothingGrowsWhereThereAreNoTuftsAndNoFlowers) {
    const auto sown_squares = [&] {
        const region::Land land(record);
        gfx::DrawList list = fresh_list();
        LandView(land).draw(list);
        return std::ranges::count_if(
            list.meshes, [](const gfx::MeshDraw& draw) { return draw.material.sunk_by && draw.material.two_sided; });
    };
    EXPECT_GT(sown_squares(), 0);
    record.look.tufts = record.look.flowers = 0;
    EXPECT_EQ(sown_squares(), 0);
}

TEST_F(LookOfAField, WeatherOfEveryKindIsSeenAndKeepsAwayFromTheLens) {
    using enum region::WeatherKind;
    for (const region::WeatherKind kind : {snow, petals, leaves, embers, motes}) {
        record.look.weather = {{.kind = kind, .amount = 1}};
        const region::Land land(record);
        gfx::DrawList list = fresh_list();
        draw_weather(list, land, art::daylight_at(12, {}), 100);
        EXPECT_GT(list.sprites.vertices().size(), 100);
        for (const gfx::FlatVertex& vertex : list.sprites.vertices()) {
            ASSERT_GT(glm::distance(vertex.position, list.camera.position), 1.5);
        }
    }
}

TEST_F(LookOfAField, AScarfsTrailStaysCloseBehindHoweverFastTheRun) {
    for (const char* name : {"snowflakes", "petals", "leaves", "sparks"}) {
        ScarfTrail trail;
        for (int tick = 0; tick < 200; ++tick) {
            trail.update(scarf_of({.trail = name}), gfx::vec3(0), {0, 0, 40}, 1.0f / 60);
        }
        gfx::DrawList list = fresh_list();
        trail.draw(list);
        EXPECT_FALSE(list.sprites.vertices().empty()) << name;
        for (const gfx::FlatVertex& vertex : list.sprites.vertices()) {
            ASSERT_LT(glm::length(vertex.position), ScarfTrail::longest) << name;
            ASSERT_LT(std::abs(vertex.position.x), 0.8) << name;
        }
    }
}

TEST_F(LookOfAField, APlainScarfLeavesNothing) {
    ScarfTrail trail;
    trail.update(scarf_of({.trail = "sparks"}), gfx::vec3(0), gfx::vec3(0), 0.5f);
    trail.update({}, gfx::vec3(0), gfx::vec3(0), 0.1f);
    gfx::DrawList list = fresh_list();
    trail.draw(list);
    EXPECT_TRUE(list.sprites.vertices().empty());
}

}  // namespace
}  // namespace present
