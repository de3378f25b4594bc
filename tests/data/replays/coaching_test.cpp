#include "data/replays/taping.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/referee/coaching/way_through.hpp"

namespace replay {
namespace {

TEST(WayThrough, IsFoundAfterACatchInAnyStageOrFightAndTakesNoHit) {
    const runner::Rulebook& rules = support::shipped_rules();
    for (int seed = 1; seed <= 60; ++seed) {
        Taping taped(
            {{.seed = static_cast<std::uint64_t>(seed), .stage_index = 1 + seed % 9, .at_boss = seed % 2 == 0}});
        taped.fly_until([&] { return taped.run.tick() == 10 * seed; });
        taped.idle_to_the_end();
        const referee::WayThrough way = referee::find_way_through(rules, taped.replay);
        ASSERT_TRUE(way.skill) << seed;
        EXPECT_EQ(way.catch_at, taped.run.tick() - 180);

        const Taping before(cut_short(taped.replay, way.from));
        const Taping after(way.replay);
        EXPECT_GE(way.catch_at - way.from, 150);
        EXPECT_GT(after.run.tick(), way.catch_at);
        EXPECT_EQ(after.run.tallies().hits_taken, before.run.tallies().hits_taken) << seed;
    }
}

/// Rolls under a track of nothing but high beams, `lead` ticks before the first would hit, and says how that went.
std::string roll_with(int lead) {
    runner::Rulebook rules = support::shipped_rules();
    const int beam = support::hazard_index(rules.catalog, "pr_backlog_high");
    rules.catalog.chunks = {{.id = "rest"}, {.id = "beam", .rows = {{core::Duration(1), {{beam, 0}}}}}};
    runner::Events events;
    runner::Run struck(rules, {}, events);
    runner::Run run = struck;
    while (struck.tallies().hits_taken == 0) {
        events.clear();
        struck.step({}, events);
    }
    referee::DodgeSpotter spotter;
    while (run.tallies().hits_taken == 0) {
        events.clear();
        run.step({.roll = run.tick() + 1 == struck.tick() - lead}, events);
        if (const auto dodges = spotter.watch(run); !dodges.empty()) {
            return dodges.front().near_miss ? "near miss" : "dodge";
        }
    }
    return "hit";
}

TEST(NearMiss, IsADodgeThatATenthOfASecondWouldHaveSpoilt) {
    EXPECT_EQ(roll_with(-1), "hit");
    EXPECT_EQ(roll_with(0), "near miss");
    EXPECT_EQ(roll_with(5), "near miss");
    EXPECT_EQ(roll_with(6), "dodge");
    EXPECT_EQ(roll_with(20), "dodge");
}

}  // namespace
}  // namespace replay
