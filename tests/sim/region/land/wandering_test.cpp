// Seeded players who run, jump and roll at the Meadow's walls, water and cliffs, and then walk home.
#include <gtest/gtest.h>

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/ground/relief.hpp"
#include "sim/region/land/sample_land.hpp"
#include "sim/region/moves/tuning.hpp"
#include "sim/region/region.hpp"

namespace region {
namespace {

/// With no monsters, since a defeat would free a Hoppy who was stuck.
const WorldContent& peaceful_content() {
    static const WorldContent content = [] {
        WorldContent copy = support::shipped_content();
        for (auto& [id, creature] : copy.creatures) {
            creature.dens.clear();
        }
        return copy;
    }();
    return content;
}

class Wandering {
public:
    explicit Wandering(int seed)
        : random_(seed),
          lure_(pick_lure(seed)),
          progress_{.visits = {{"meadow", {.at = lure_ + sample::any_place(random_, 8), .hour = 24 * unit()}}}},
          story_(seed % 3 == 0 ? support::shipped_content() : peaceful_content(), progress_),
          region_(*land_, story_, events_) {}

    void roam(double seconds) {
        for (core::Ticks left = core::to_ticks(seconds); left > 0 && !failed();) {
            const vec2 aim = lure_ + sample::any_place(random_, random_.chance(0.6) ? 3 : 25);
            Controls controls{.move = way_between(hero(), aim), .sprint = random_.chance(0.6)};
            const double jumpiness = random_.chance(0.5) ? 0.2 : 0;
            const double dodginess = random_.chance(0.3) ? 0.1 : 0;
            for (int hold = 15 + random_.below(130); hold > 0 && !failed(); --hold, --left) {
                controls.jump = random_.chance(jumpiness);
                controls.dodge = random_.chance(dodginess);
                controls.attack = random_.chance(0.005);
                step(controls);
            }
        }
    }

    /// By the route, and when that gets nowhere by a moment's hopping in some other direction, as a player would.
    void walk_home() {
        const vec2 home = land_->find_spot(land_->record().start)->at;
        for (int setbacks = 0; glm::distance(hero(), home) > 2 && !failed(); ++setbacks) {
            ASSERT_LT(setbacks, 25) << "stuck at " << where();
            if (!std::ranges::all_of(land_->route(hero(), home), [&](vec2 corner) { return reach(corner); })) {
                const Controls hop{.move = heading(6.283f * unit()), .jump = true};
                for (int tick = 0; tick < 45; ++tick) {
                    step(hop);
                }
            }
        }
    }

    void expect_companion_to_arrive() {
        for (int tick = 0; tick < 3 * core::ticks_per_second && !failed(); ++tick) {
            step({});
        }
        EXPECT_LT(glm::distance(companion(), hero()), 5) << where();
    }

private:
    static bool failed() { return testing::Test::HasFatalFailure(); }
    float unit() { return static_cast<float>(random_.unit()); }
    vec2 hero() const { return plan_of(region_.hero().body().position); }
    vec2 companion() const { return plan_of(region_.companion()->body().position); }

    std::string where() const {
        return testing::PrintToString(std::array{hero().x, hero().y}) + " with the companion at " +
               testing::PrintToString(std::array{companion().x, companion().y});
    }

    /// By turns: a pond, the cliffs, something built, and anywhere.
    vec2 pick_lure(int seed) {
        const RegionDef& record = land_->record();
        const vec2 way = heading(6.283f * unit());
        switch (seed % 4) {
            case 0: return record.ponds.front().at + record.ponds.front().radii * way * 0.7f;
            case 1: return way * (record.size / 2 / std::max(std::abs(way.x), std::abs(way.y)));
            case 2: return record.props[random_.below(static_cast<int>(record.props.size()))].at;
            default: return sample::any_place(random_, record.size / 2);
        }
    }

    bool reach(vec2 corner) {
        const float allowed = 1 + glm::distance(hero(), corner) / 4;
        for (core::Ticks left = core::to_ticks(allowed); left > 0 && !failed(); --left) {
            const float distance = glm::distance(hero(), corner);
            if (distance < 0.35f) {
                return true;
            }
            step({.move = way_between(hero(), corner) * std::min(0.3f + distance / 2, 1.0f), .sprint = true});
        }
        return false;
    }

    void step(const Controls& controls) {
        const vec2 companion_before = companion();
        const bool may_wake = region_.hero().act() == Hero::Act::fallen;
        events_.clear();
        region_.step(controls, events_);
        // The feet ride at the mean height of a disc, which on a crest is a little under its middle.
        ASSERT_GT(region_.hero().body().position.y, land_->height_at(hero()) - 0.35f) << "fell through at " << where();
        ASSERT_LT(past_edge(land_->record(), hero()), 5) << "left the land at " << where();
        // One who cannot swim may go in, and must be brought out.
        adrift_ =
            land_->water_depth_at(hero()) > moves::draught + 0.05f && region_.hero().motion() == Motion::floundering
                ? adrift_ + 1
                : 0;
        ASSERT_LT(adrift_, 6 * core::ticks_per_second) << "adrift at " << where();
        ASSERT_GT(region_.hero().body().position.y, land_->afloat(hero()).y - 2) << "sank at " << where();
        ASSERT_EQ(land_->water_depth_at(companion()), 0) << where();
        ASSERT_TRUE(may_wake || glm::distance(companion(), companion_before) < 0.3f) << "leapt at " << where();
        apart_ = glm::distance(companion(), hero()) > 15 ? apart_ + 1 : 0;
        ASSERT_LT(apart_, 5 * core::ticks_per_second) << "lost the companion at " << where();
    }

    const Land* land_ = &sample::meadow_land();
    core::Random random_;
    vec2 lure_;
    Events events_;
    Progress progress_;
    Story story_;
    Region region_;
    core::Ticks apart_ = 0;
    core::Ticks adrift_ = 0;
};

void wander_with_seeds(int first, int count, double seconds) {
    for (int seed = first; seed < first + count; ++seed) {
        SCOPED_TRACE(seed);
        Wandering wandering(seed);
        wandering.roam(seconds);
        wandering.walk_home();
        wandering.expect_companion_to_arrive();
        if (testing::Test::HasFailure()) {
            return;
        }
    }
}

TEST(RandomWandering, NeverFallsThroughLeavesSticksOrLosesTheCompanion) {
    wander_with_seeds(0, 8, 20);
}

/// Takes minutes, so it runs only with --gtest_also_run_disabled_tests.
TEST(RandomWandering, DISABLED_HoldsForFourHundredLongerWalks) {
    wander_with_seeds(100, 400, 60);
}

}  // namespace
}  // namespace region
