#include "present/course/course_stage.hpp"
#include "present/runner/boss/duel_moment.hpp"
#include "present/runner/course/course_itinerary.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"

namespace present {
namespace {

using runner::ItemKind;

/// No two shipped places share a fog.
std::string place_of_fog(const gfx::Atmosphere& air) {
    const auto& places = support::track_rules().catalog.places;
    const auto found = std::ranges::find(places, air.fog, [](const auto& place) { return place->light.fog; });
    return found == places.end() ? "" : (*found)->id;
}

std::vector<std::pair<std::string, double>> visits_of(const runner::TrackDef& track) {
    std::vector<std::pair<std::string, double>> named;
    for (const Visit& visit : visits_along(runner::TrackLayout(track), support::track_rules().catalog)) {
        named.emplace_back(visit.place->id, std::round(visit.entered_at / beat_metres));
    }
    return named;
}

TEST_F(CourseViews, ABossIsFoughtInItsArenaAndTheTracksPlaceComesBackThroughADoorway) {
    ViewedCourse course(services, course_of(80, {course_item(ItemKind::boss, 20, "flaky_test_swarm", 32)}));
    const auto places_at = [&](int beat) {
        course.play_to(beat);
        const gfx::DrawList list = picture_of(course);
        return place_of_fog(list.atmosphere) + ">" + (list.portal ? place_of_fog(list.portal->air) : "");
    };
    EXPECT_EQ(places_at(12), "trunk>test_chamber");
    EXPECT_EQ(places_at(20), "test_chamber>");
    EXPECT_EQ(places_at(48), "test_chamber>trunk");
    EXPECT_EQ(places_at(55), "trunk>");
}

TEST_F(CourseViews, APlaceIsNotVisitedForAMomentAtEitherEndOrBetweenTwoBosses) {
    using testing::Pair;
    EXPECT_THAT(visits_of(course_of(70, {course_item(ItemKind::boss, 0, "flaky_test_swarm", 32),
                                         course_item(ItemKind::boss, 36, "merge_conflict_hydra", 32)})),
                testing::ElementsAre(Pair("test_chamber", 0),
                                     Pair("merge_grove", testing::AllOf(testing::Ge(33), testing::Le(34)))));
}

TEST_F(CourseViews, AMomentHasTheSameSceneryWhereverTheRunOpened) {
    const runner::TrackDef track = course_of(200, {});
    ViewedCourse early(services, track, 110);
    early.play_to(122);
    const ViewedCourse late(services, track, 122);
    const gfx::DrawList played = picture_of(early);
    const gfx::DrawList opened = picture_of(late);
    EXPECT_NEAR(played.bend.by.x, opened.bend.by.x, 1e-3);
    EXPECT_GT(std::abs(opened.bend.by.x), 0.5);
    EXPECT_EQ(played.meshes.front().mesh, opened.meshes.front().mesh);
    EXPECT_NEAR(played.meshes.front().place.origin().z, opened.meshes.front().place.origin().z, 1e-3);
}

TEST_F(CourseViews, LandmarksComeRoundAgainOnALongTrack) {
    const runner::PlaceDef& trunk = runner::place_named(support::track_rules().catalog, "trunk");
    const runner::Landmark& landmark = trunk.landmarks.front();
    // They come round every 800 m, which is 100 beats.
    const ViewedCourse course(services, course_of(700, {}), 500 + static_cast<int>(100 * landmark.share) - 2);
    const gfx::Mesh wanted = art::scenery_of(trunk).model(landmark.model).pieces.front().mesh;
    EXPECT_EQ(std::ranges::count(picture_of(course).meshes, wanted, &gfx::MeshDraw::mesh), 1);
}

TEST_F(CourseViews, TheCourseKeepsItsPlaceOnTheFloorAsACatchSlidesToAStop) {
    ViewedCourse course(services, course_of(40, {course_item(ItemKind::hazard, 4, "pr_backlog_low"),
                                                 course_item(ItemKind::hazard, 12, "pr_backlog_low")}));
    while (course.run().state() != runner::State::finished) {
        course.step();
        ASSERT_NEAR(metres_along(course.playhead), course.playhead.covered, 1e-6);
    }
    EXPECT_TRUE(course.run().caught());
}

TEST_F(CourseViews, ThePulsePeaksOnceOnEachBeatAndNotAtAllWithoutFlashes) {
    ViewedCourse course(services, course_of(40, {}));
    for (int tick = 1; tick <= 3 * beat_ticks; ++tick) {
        course.step();
        EXPECT_EQ(beat_pulse(course.playhead) > 0.99f, tick % beat_ticks == 0) << tick;
    }
    course.playhead.comfort.no_flashes = true;
    EXPECT_EQ(beat_pulse(course.playhead), 0);
}

TEST_F(CourseViews, TheCameraStaysBehindHoppyThroughAnEntranceWithAHazardInIt) {
    const auto nearest_camera = [&](runner::TrackItems items) {
        items.push_back(course_item(ItemKind::boss, 4, "flaky_test_swarm", 32));
        ViewedCourse course(services, course_of(60, std::move(items)));
        course.play_to(8);
        return picture_of(course).camera.position.z;
    };
    EXPECT_LT(nearest_camera({}), 2);
    EXPECT_GT(nearest_camera({course_item(ItemKind::hazard, 12, "pr_stack")}), 7);
}

TEST_F(CourseViews, ABossOfClassicHasNoWeakPointAndShowsItsTools) {
    for (const bool classic : {true, false}) {
        const std::string boss = classic ? "classic_legacy_monolith" : "legacy_monolith";
        ViewedCourse course(services, course_of(60, {course_item(ItemKind::boss, 1, boss, 48)}));
        course.play_to(10);
        EXPECT_EQ(duel_of(course.run()) == nullptr, classic);
        EXPECT_EQ(std::ranges::count(words_of(course), course.run().rules().catalog.tools.front().name),
                  classic ? 1 : 0);
    }
}

TEST_F(CourseViews, ASetPieceThatFollowsAnotherCloselyIsSeenBeforeTheRulesHaveRoomForIt) {
    const ViewedCourse course(services,
                              course_of(60, {course_item(ItemKind::set_piece, 4, "merge", 8),
                                             course_item(ItemKind::set_piece, 14, "outage", 8)}),
                              10);
    const std::vector<ZoneInView> zones = zones_in_view(course.playhead);
    ASSERT_EQ(zones.size(), 2);
    EXPECT_EQ(zones[1].piece->id, "outage");
    EXPECT_NEAR(zones[1].near_z, -4 * beat_metres, 0.01);
}

}  // namespace
}  // namespace present
