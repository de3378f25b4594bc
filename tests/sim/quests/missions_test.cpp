#include <gmock/gmock.h>

#include "present/runner/drive/deeds.hpp"
#include "present/runner/drive/run_driver.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

struct Missions : testing::Test {
    std::vector<std::string> live() const {
        std::vector<std::string> titles;
        std::ranges::transform(story.active_missions(), std::back_inserter(titles), &region::QuestDef::title);
        return titles;
    }

    /// Through the keys, with a person's reflexes.
    void play(const present::RunRequest& request, double seconds) const {
        present::RunDriver driver(services, request);
        referee::Autopilot hand(driver.run().tuning(), referee::Skill::human, 1);
        driver.begin();
        for (core::Ticks left = core::to_ticks(seconds); left > 0; --left) {
            for (const present::Answer answer : present::answers_in(hand.decide(referee::look_at(driver.run())))) {
                driver.press({{action_for(answer)}});
            }
            driver.advance(core::tick_seconds);
        }
        driver.close();
    }

    core::EventBus bus;
    region::Events events;
    saves::GameState state;
    region::Story story{support::shipped_content(), state.progress()};
    present::Deeds deeds{story, bus};
    present::Services services{.rules = support::shipped_rules(), .state = state, .bus = bus, .story = story};
};

TEST_F(Missions, ThreeAreLiveUntilTheyRunOutAndEachPaysOnce) {
    const std::size_t total = story.content->missions.size();
    EXPECT_GE(total, 30);
    story.begin_run(events);
    // Ship It's are all done first, which the others must not hold up.
    for (const region::Hand hand : {region::Hand::ship, region::Hand::any_mode}) {
        for (std::size_t done = 0; done < total; ++done) {
            const auto left =
                static_cast<std::size_t>(std::ranges::count_if(story.content->missions, [&](const auto& one) {
                    return hand_of(one) == hand && state_of(one, state.progress()) != region::QuestState::done;
                }));
            ASSERT_EQ(story.active_missions(hand).size(), std::min<std::size_t>(left, 3));
            if (left > 0) {
                const region::Step& step = story.active_missions(hand).front()->steps.front();
                story.count({step.target, step.subject, step.count}, events);
            }
        }
        EXPECT_THAT(story.active_missions(hand), testing::IsEmpty());
    }
    EXPECT_THAT(live(), testing::IsEmpty());
    EXPECT_EQ(state.progress().items.at("golden_master_scarf"), 1);
    EXPECT_FALSE(state.progress().tracked.starts_with(region::mission_prefix));
}

TEST_F(Missions, OneForASingleRunStartsAgainAndTheOthersAddUp) {
    for (int run = 0; run < 2; ++run) {
        story.begin_run(events);
        story.count({"metres", "", 300}, events);
        story.count({"jump", "", 5}, events);
    }
    EXPECT_THAT(live(), testing::ElementsAre("Rolling Release", "First Commit", "Dependency Injection"));
}

TEST_F(Missions, RealPlayEarnsAScarfTheCodexAndTheStats) {
    play(present::RunRequest({{.seed = 1}}), 75);
    EXPECT_EQ(state.progress().items.at("rookie_scarf"), 1);
    EXPECT_THAT(state.career().met, testing::IsSupersetOf({"boss/flaky_test_swarm", "hazard/bug_swarm"}));
    EXPECT_EQ(state.career().total("runs"), 1);
    EXPECT_EQ(state.career().total("ticks"), 75 * 60);
    EXPECT_EQ(state.career().best("boss"), 1);
}

TEST_F(Missions, PracticeEarnsNothing) {
    story.deal_missions(events);
    const region::Progress before = state.progress();
    play(present::RunRequest({{.seed = 1}, {runner::Mark::practice}}), 45);
    EXPECT_EQ(state.progress(), before);
    EXPECT_EQ(state.career(), saves::Career{});
}

}  // namespace
}  // namespace quests
