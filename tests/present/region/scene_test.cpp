// A script's scene as it is shown: its shots, what is drawn over them and what waits, and skipping it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "present/region/scenes/scene_shots.hpp"
#include "visiting.hpp"

namespace present {
namespace {

using testing::Contains;
using testing::Not;

class WatchingAScene : public Visiting {
protected:
    /// Plays it as Hoppy arrives, in place of every other script.
    void watch(region::SceneDef record) {
        record.id = "show";
        content.scripts = {{"test",
                            {.id = "test",
                             .site = start.site,
                             .triggers = {{.on = region::Cause::holds,
                                           .then = {{.kind = region::EffectKind::scene, .target = "show"}}}},
                             .scenes = {std::move(record)}}}};
        arrive();
        for (int tick = 0; tick < 300 && !playing(); ++tick) {
            play(core::tick_seconds);
        }
        ASSERT_TRUE(playing());
    }

    bool playing() const { return region().scripts().scene() != nullptr; }

    /// From the subject to the eye.
    gfx::vec3 eye() {
        gfx::DrawList list(glyphs);
        scene->draw_world(list);
        return list.camera.position - region::place_of(start, region().land());
    }

    std::vector<std::string> words_shown() {
        std::vector<std::string> shown;
        for (const ui::Placement& note : drawn()) {
            if (!note.text.empty() && note.opacity > 0.5f) {
                shown.push_back(note.text);
                EXPECT_GE(note.style.size, ui::small_text) << note.text;
                EXPECT_TRUE(grid.edges().contains(note.place.at(0, 0)) && grid.edges().contains(note.place.at(1, 1)))
                    << note.text;
            }
        }
        return shown;
    }

    region::Waypoint start{.site = {content.regions.at("meadow").start}, .lift = 6};
};

TEST_F(WatchingAScene, EasesThroughEachShotAndCutsToTheNext) {
    watch({.shots = {{.subject = start, .pitch = 0, .distance = 10, .turn = gfx::pi / 2, .closer = 4, .seconds = 2},
                     {.subject = start, .yaw = gfx::pi, .pitch = 0, .distance = 5}}});
    EXPECT_LT(glm::distance(eye(), {0, 0, 10}), 0.1f);
    play(0.2);
    EXPECT_GT(glm::length(eye()), 10 - 0.4f * 0.7f) << "it gathers speed";
    play(0.8);
    EXPECT_LT(glm::distance(eye(), gfx::vec3(1, 0, 1) * (8 / std::sqrt(2.0f))), 0.3f);
    play(1.1);
    EXPECT_LT(glm::distance(eye(), {0, 0, -5}), 0.01f);
}

TEST_F(WatchingAScene, HoldsStillWithReducedMotion) {
    saves::Settings settings = state.settings();
    settings.comfort.reduced_motion = true;
    state.change_settings(settings);
    watch({.shots = {{.subject = start, .turn = 1, .closer = 4}}});
    const gfx::vec3 first = eye();
    play(2);
    EXPECT_EQ(eye(), first);
}

TEST_F(WatchingAScene, ShowsOnlyItsOwnWordsAndKeepsTheNewsForAfterwards) {
    watch({.shots = {{.subject = start, .seconds = 5, .title = "The Boss", .text = "It wakes."}}});
    bus.publish(region::SatchelChanged{.change = 7});
    play(2);
    EXPECT_THAT(words_shown(), testing::UnorderedElementsAre("The Boss", "It wakes.", "Enter", "Skip"));
    play(4);
    EXPECT_THAT(texts(), Contains(testing::HasSubstr("+7")));
    EXPECT_THAT(texts(), Not(Contains("Skip")));
}

TEST_F(WatchingAScene, HasItsActorAloneRoar) {
    watch({.shots = {{.subject = start, .actor = "gremlin"}}});
    play(1);
    int roaring = 0;
    for (const region::Monster& monster : monsters_as_acted(scene->driver().frame())) {
        EXPECT_EQ(monster.roaring, monster.record->id == "gremlin");
        roaring += monster.roaring ? 1 : 0;
    }
    EXPECT_GT(roaring, 0);
}

TEST_F(WatchingAScene, IsSkippedOnlyOnceThePromptShows) {
    watch({.shots = {{.subject = start, .seconds = 9}}});
    tap({input::Action::accept});
    play(1.5);
    ASSERT_TRUE(playing());
    for (const input::Device each : {input::Device::pad, input::Device::keyboard, input::Device::touch}) {
        device = each;
        EXPECT_THAT(words_shown(), Contains("Skip"));
        ASSERT_EQ(hotspots.size(), 1U);
        EXPECT_GE(std::min(hotspots[0].place.width, hotspots[0].place.height), grid.target());
    }
    tap(hotspots[0].actions);
    EXPECT_FALSE(playing());
}

TEST_F(WatchingAScene, RollsEveryCreditPastAndThenEndsEvenUpright) {
    grid = ui::Grid({540, 960});
    region::SceneDef ending{.shots = {{.subject = start, .seconds = 6}, {.subject = start, .seconds = 8}}};
    for (int credit = 0; credit < 12; ++credit) {
        ending.credits.push_back({"Role " + std::to_string(credit), "Name " + std::to_string(credit)});
    }
    watch(ending);
    std::set<std::string> seen;
    std::vector<std::string> last;
    for (int look = 0; look < 26; ++look) {
        play(0.5);
        last = words_shown();
        seen.insert(last.begin(), last.end());
    }
    for (const region::Credit& credit : ending.credits) {
        EXPECT_TRUE(seen.contains(credit.role) && seen.contains(credit.name)) << credit.name;
    }
    EXPECT_THAT(last, Contains("The End"));
    EXPECT_THAT(last, Not(Contains("Name 11")));
}

}  // namespace
}  // namespace present
