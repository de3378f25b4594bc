// A run of Ship It as the boards, the career and the missions take it.
#include <gmock/gmock.h>

#include "present/runner/drive/deeds.hpp"
#include "present/runner/drive/run_driver.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "sim/region/events.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

/// A release comes after two stages, so that the tests are quick.
struct ShipItRuns : testing::Test {
    ShipItRuns() {
        ship.tuning.stages_to_ship = 2;
        listeners.on<region::Deed>([this](const region::Deed& deed) { told[deed.name] += deed.amount; });
    }

    /// Through the keys, by the expert until `hands_off` is true and then by nobody, to the run's end.
    runner::Summary play(present::RunRequest& request, const std::function<bool(const runner::Run&)>& hands_off) const {
        present::RunDriver driver(services, request);
        referee::Autopilot hand(ship.tuning, referee::Skill::expert, 1);
        driver.begin();
        for (core::Ticks left = core::to_ticks(600); left > 0 && !driver.recorder().result(); --left) {
            const runner::Input input =
                hands_off(driver.run()) ? runner::Input() : hand.decide(referee::look_at(driver.run()));
            for (const present::Answer answer : present::answers_in(input)) {
                driver.press({{action_for(answer)}});
            }
            driver.advance(core::tick_seconds);
        }
        request.so_far = driver.replay();
        return driver.recorder().result().value().summary;
    }

    runner::Summary ship_it(present::RunRequest& request) const {
        return play(request, [](const auto&) { return false; });
    }

    const std::vector<saves::LeaderboardEntry>& scores() const {
        return state.leaderboard({}, {ship.ruleset, 2}).entries();
    }

    runner::Rulebook ship = support::ship_rules();
    core::EventBus bus;
    core::Listeners listeners{bus};
    saves::GameState state;
    region::Story story{support::shipped_content(), state.progress()};
    present::Deeds deeds{story, bus};
    std::map<std::string, int> told;
    std::chrono::system_clock::time_point now;
    present::Services services{.rules = support::shipped_rules(),
                               .state = state,
                               .bus = bus,
                               .story = story,
                               .clock = [this] { return now += std::chrono::seconds(1); },
                               .rulesets{support::shipped_rules(), {}, &ship}};
    present::RunRequest wanted{present::opening_of({runner::Mode::ship, 2}, {.seed = 1})};
};

TEST_F(ShipItRuns, AReleaseIsRankedUnlocksASeverityAndIsToldAsDeedsButAddsNothingToClassic) {
    const runner::Summary summary = ship_it(wanted);
    ASSERT_TRUE(summary.shipped());
    ASSERT_EQ(scores().size(), 1);
    EXPECT_TRUE(scores()[0].shipped);
    EXPECT_EQ(state.highest_severity(), 3);
    EXPECT_EQ(state.career().total("commits_pushed"), summary.tallies.commits_pushed);
    EXPECT_EQ(state.career().total("runs") + state.career().total("ticks") + state.career().best("score"), 0);
    EXPECT_THAT(state.career().met, testing::Contains(testing::StartsWith("perk/")).Times(runner::lane_count));
    EXPECT_THAT(told, testing::IsSupersetOf({testing::Pair("commit_pushed", summary.tallies.commits_pushed),
                                             testing::Pair("whole_trail", summary.tallies.whole_trails),
                                             testing::Pair("weak_point", summary.tallies.weak_point_hits),
                                             testing::Pair("set_piece", 2), testing::Pair("fork", 1),
                                             testing::Pair("shipped", 1)}));
    EXPECT_FALSE(told.contains("points"));
}

TEST_F(ShipItRuns, LeavingInTheMiddleOfTheReleaseStillRanksIt) {
    ASSERT_TRUE(ship_it(wanted).shipped());
    saves::GameState elsewhere;
    const present::Services others{
        .rules = services.rules, .state = elsewhere, .bus = bus, .story = story, .rulesets = services.rulesets};
    present::RunDriver driver(others, present::RunRequest(cut_short(wanted.so_far, wanted.so_far.ticks() - 60)));
    driver.set_paused(true);
    driver.close();
    EXPECT_EQ(elsewhere.leaderboard({}, {ship.ruleset, 2}).entries().at(0).score, scores().at(0).score);
}

TEST_F(ShipItRuns, AnAssistedReleaseUnlocksTheNextSeverityButIsNotRanked) {
    wanted.so_far.marks.add(runner::Mark::assisted);
    ASSERT_TRUE(ship_it(wanted).shipped());
    EXPECT_EQ(state.highest_severity(), wanted.so_far.setup.route.severity + 1);
    EXPECT_THAT(scores(), testing::IsEmpty());
}

TEST_F(ShipItRuns, AReleaseWithAnyOtherMarkUnlocksNothing) {
    wanted.so_far.marks.add(runner::Mark::modded);
    ASSERT_TRUE(ship_it(wanted).shipped());
    EXPECT_EQ(state.highest_severity(), 1);
    EXPECT_THAT(scores(), testing::IsEmpty());
}

TEST_F(ShipItRuns, RunningOnReplacesItsOwnEntryAndIsOneRunWhoseBossCanBeRetried) {
    const std::int64_t at_release = ship_it(wanted).score;
    present::RunRequest onward = *present::run_on(ship, wanted).request;
    const runner::Summary summary = play(onward, [](const runner::Run& run) { return run.encounter().has_value(); });
    ASSERT_TRUE(summary.caught);
    EXPECT_GT(summary.score, at_release);
    ASSERT_EQ(scores().size(), 1);
    EXPECT_EQ(scores()[0].score, summary.score);
    EXPECT_TRUE(scores()[0].shipped);
    EXPECT_EQ(state.replays().ids().size(), 1);
    EXPECT_EQ(state.replays().open(scores()[0].run_id, services.rulesets).claims.score, summary.score);
    EXPECT_EQ(state.career().total("ship_runs"), 1);
    EXPECT_EQ(state.career().total("releases"), 1);
    EXPECT_EQ(state.career().total("ship_ticks"), summary.tallies.elapsed);

    const present::RunDriver again(services, *present::retry_checkpoint(ship, onward).request);
    EXPECT_EQ(again.run().stage().index, 3);
    EXPECT_TRUE(again.run().encounter());
    const present::Route afresh = present::retry(onward);
    EXPECT_FALSE(afresh.request);
    EXPECT_EQ(afresh.kind, (present::RunKind{runner::Mode::ship, 2}));
    EXPECT_EQ(afresh.intro, runner::IntroMode::brief);
}

}  // namespace
}  // namespace quests
