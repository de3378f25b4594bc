// What the bots see and do in staged cases of Ship It.
#include <gtest/gtest.h>

#include "sim/referee/autopilot.hpp"
#include "sim/runner/ship/ship_staging.hpp"

namespace runner {
namespace {

TEST(ShipSight, ShowsNoHazardBeforeItHasSettledAndNoTrailPastTheHorizon) {
    ChunkDef chunk{.rows = {ship_row(200, "bug_swarm")},
                   .trails = {{.until = in_ticks(400), .presses = {{in_ticks(390), Button::jump}}}}};
    Play play(ship_staged(chunk, with_trait(Trait::flaky_hazards, 1)));
    const referee::SeenTrail seen = referee::look_at(play.run()).ship->trails.front();
    EXPECT_GE(seen.trail.centre_of(seen.trail.commits.size() - 1).z, -90);
    EXPECT_TRUE(seen.presses.empty());
    press_at(play, 200 - 73);
    EXPECT_TRUE(referee::look_at(play.run()).hazards.empty());
    play.step();
    EXPECT_EQ(referee::look_at(play.run()).hazards.size(), 1);
}

TEST(ShipBots, NovicePushesWhenItIsToldTo) {
    const Rulebook rules = ship_repeating({.trails = {straight_trail(1)}, .gate = GateDef{in_ticks(200), 0}});
    for (const int push_at : {1, 3, 99}) {
        Play play(rules);
        referee::Autopilot pilot(rules.tuning, referee::Skill::novice, 1, {.push_at = push_at});
        while (play.count<Pushed>() + play.count<GatePassed>() < 6) {
            play.step(pilot.decide(referee::look_at(play.run())));
        }
        EXPECT_EQ(play.count<Pushed>(), 6 / push_at) << push_at;
    }
}

}  // namespace
}  // namespace runner
