#include "present/course/course_stage.hpp"
#include "present/runner/hud/course/course_panel.hpp"
#include "present/runner/tutorial/lessons.hpp"

namespace present {
namespace {

using runner::ItemKind;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

runner::TrackDef low_hazards(int count) {
    runner::TrackItems items;
    for (int index = 1; index <= count; ++index) {
        items.push_back(course_item(ItemKind::hazard, 8 * index, "pr_backlog_low"));
    }
    return course_of(8 * count + 8, std::move(items));
}

/// How many hazards were named a move for.
int lessons_given(ViewedCourse& course) {
    std::set<int> hazards;
    course.play_until([&] {
        if (course.tips.lesson()) {
            hazards.insert(course.tips.lesson()->hazard);
        }
        return false;
    });
    return static_cast<int>(hazards.size());
}

TEST(NextMedal, IsTheLeastScoreThatEarnsABetterOne) {
    const referee::Medals medals{.silver = 100, .gold = 200, .author = 300};
    EXPECT_EQ(next_medal(medals, 99)->medal, referee::Medal::silver);
    EXPECT_EQ(next_medal(medals, 100)->score, 200);
    EXPECT_EQ(next_medal(medals, 250)->medal, referee::Medal::author);
    EXPECT_FALSE(next_medal(medals, 300));
    EXPECT_FALSE(next_medal({}, 0));
}

TEST(NextMedal, AnAuthorsScoreBelowGoldComesOnlyWithGold) {
    const std::optional<MedalGoal> goal = next_medal({.silver = 100, .gold = 200, .author = 150}, 120);
    EXPECT_EQ(goal->score, 200);
    EXPECT_EQ(goal->medal, referee::Medal::author);
}

TEST_F(CourseViews, TheHudNamesTheTrackItsCheckpointsAndItsFinishAndNeverAStage) {
    ViewedCourse course(services,
                        course_of(40, {course_item(ItemKind::checkpoint, 10), course_item(ItemKind::checkpoint, 30)}));
    course.play_to(2);
    EXPECT_THAT(words_of(course), testing::AllOf(Contains(HasSubstr("Trial")), Not(Contains(HasSubstr("STAGE")))));
    course.play_to(12);
    EXPECT_THAT(words_of(course), testing::IsSupersetOf({"CHECKPOINT", "1 of 2", "30%"}));
    EXPECT_THAT(words_of(course), Not(Contains(HasSubstr("Trial"))));
    course.views.hud().set_medals({.silver = 4321, .gold = 9000});
    EXPECT_THAT(words_of(course), testing::IsSupersetOf({"Silver", "4,321"}));
    course.play_to(43);
    EXPECT_THAT(words_of(course), testing::AllOf(Contains("FINISHED!"), Not(Contains(HasSubstr("SHIPPED")))));
}

TEST_F(CourseViews, ABossThatIsBeatenEarlyLeavesAVictoryLapToTheEndOfItsItem) {
    const runner::TrackDef track = course_of(140, {course_item(ItemKind::boss, 2, "flaky_test_swarm", 120)});
    ViewedCourse course(services, track);
    course.play_until([&] { return course.run().tallies().bosses_defeated > 0 && !course.run().encounter(); });
    const std::optional<VictoryLap> lap = victory_lap(course.playhead);
    ASSERT_TRUE(lap);
    EXPECT_EQ(lap->until, 122 * beat_ticks);
    course.play_until([&] { return course.run().stage().phase_clock == 30; });
    EXPECT_THAT(words_of(course), Contains("VICTORY LAP"));
    course.play_to(122);
    EXPECT_FALSE(victory_lap(course.playhead));
}

TEST_F(CourseViews, OpeningTooLateInABossForItsFightIsNoVictory) {
    ViewedCourse course(services, course_of(60, {course_item(ItemKind::boss, 2, "flaky_test_swarm", 40)}), 32);
    course.play_to(34);
    EXPECT_FALSE(course.run().encounter());
    EXPECT_FALSE(victory_lap(course.playhead));
}

TEST_F(CourseViews, TheHudOfATrackWithLongNamesFitsEveryDisplay) {
    runner::TrackDef track =
        course_of(60, {course_item(ItemKind::hazard, 5, "pr_backlog_high"), course_item(ItemKind::checkpoint, 8),
                       course_item(ItemKind::boss, 14, "classic_legacy_monolith", 32)});
    track.name = std::string(40, 'W');
    track.author = std::string(24, 'M');
    ViewedCourse course(services, track);
    course.views.hud().set_medals({.silver = 1'234'567, .gold = 2'000'000});
    for (const int beat : {1, 3, 10, 15, 18, 26, 50, 63}) {
        course.play_to(beat);
        inspect(course);
    }
    expect_clean({"ROLL", "CHECKPOINT", "Silver", "FINISHED!"});
}

TEST_F(CourseViews, ANewPlayerIsToldAMoveUntilItHasWorkedThreeTimesOverAnyRuns) {
    {
        ViewedCourse first(services, low_hazards(2));
        EXPECT_EQ(lessons_given(first), 2);
        first.tips.remember();
    }
    ViewedCourse second(services, low_hazards(3));
    EXPECT_EQ(lessons_given(second), 1);
}

TEST_F(CourseViews, AMoveThatWasNotMadeIsNotLearnt) {
    ViewedCourse course(services, low_hazards(1));
    bool told = false;
    while (course.run().elapsed() < 12 * beat_ticks) {
        course.step();
        told |= course.tips.lesson() && course.tips.lesson()->answer == Answer::jump;
    }
    course.tips.remember();
    EXPECT_TRUE(told);
    EXPECT_FALSE(state.has_learnt(move_tip_id(Answer::jump, 1)));
}

TEST_F(CourseViews, SomeoneWhoHasDoneTheTutorialIsToldNoMove) {
    state.add_to_career({.met = {tutorial_id}});
    ViewedCourse course(services, low_hazards(1));
    EXPECT_EQ(lessons_given(course), 0);
}

}  // namespace
}  // namespace present
