// What a fight of Ship It shows is judged against what its rules are doing, on real encounters.
#include <utility>

#include "present/art/rigs/rigs.hpp"
#include "present/runner/boss/hound_gallop.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class DuelOnScreen : public Staged {
protected:
    using Inspector = std::function<void(const BossView&, const Playhead&)>;

    /// Shows `inspect` each tick of the fight itself, for `seconds` or until it ends.
    void watch_duel(std::string_view kind, double seconds, const Inspector& inspect) {
        const auto& bosses = ship.catalog.bosses;
        const auto boss = static_cast<int>(std::ranges::find(bosses, kind, &runner::BossDef::kind) - bosses.begin());
        services.rulesets = runner::Rulesets(rules, {}, &ship);
        services.autopilot = referee::Skill::expert;
        const runner::RunSetup setup{.seed = 1, .stage_index = 2, .at_boss = true, .route = {.boss = boss}};
        RunDriver driver(services, RunRequest(opening(runner::Mode::ship, setup)));
        BossView view(driver.playhead(), bus, false);
        driver.begin();
        const auto& fight = driver.run().encounter();
        for (int left = core::to_ticks(seconds); left > 0 && fight->act() <= runner::Encounter::Act::fight; --left) {
            driver.advance(core::tick_seconds);
            view.update(static_cast<float>(core::tick_seconds));
            if (fight->act() == runner::Encounter::Act::fight) {
                inspect(view, driver.playhead());
            }
        }
    }

    DrawnBounds bounds_of(const BossFigure& figure, const BossPose& pose) {
        gfx::DrawList list(glyphs);
        figure.draw(list, pose);
        DrawnBounds drawn;
        drawn.include(list);
        return drawn;
    }

    runner::Rulebook ship = support::ship_rules();
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(DuelOnScreen, TheTargetIsOverTheWeakLaneWithinAThirdOfASecond) {
    core::Ticks since_moved = 0;
    int moves = 0;
    listeners.on<runner::WeakPointMoved>([&](const auto&) {
        since_moved = 0;
        ++moves;
    });
    watch_duel("flaky_test_swarm", 15, [&](const BossView& view, const Playhead& playhead) {
        if (++since_moved > core::to_ticks(1.0 / 3)) {
            ASSERT_NEAR(view.pose().mark.x, runner::lane_x(ship.tuning.lane_width, duel_of(playhead.run)->weak_lane()),
                        0.05);
        }
    });
    EXPECT_GE(moves, 3);
}

TEST_F(DuelOnScreen, TheBossRecoilsWhenABoltLandsAndNotWhenItIsFired) {
    bool landed = false;
    listeners.on<runner::BoltLanded>([&](const auto&) { landed = true; });
    int ticks_in_flight = 0;
    float hurt_before = 0;
    float hurt_after = 0;
    watch_duel("legacy_monolith", 12, [&](const BossView& view, const Playhead& playhead) {
        ticks_in_flight += !landed && !duel_of(playhead.run)->bolts().empty() ? 1 : 0;
        float& hurt = landed ? hurt_after : hurt_before;
        hurt = std::max(hurt, view.pose().hurt);
    });
    EXPECT_GT(ticks_in_flight, 0);
    EXPECT_EQ(hurt_before, 0);
    EXPECT_GT(hurt_after, 0.3);
}

TEST_F(DuelOnScreen, TheDeadlineGoesFromBehindToBesideToAheadWithoutAJump) {
    std::map<int, gfx::vec3> last_in_phase;
    std::optional<gfx::vec3> last;
    float longest_step = 0;
    watch_duel("deadline", 90, [&](const BossView& view, const Playhead& playhead) {
        const gfx::vec3 place = view.pose().root.origin();
        longest_step = std::max(longest_step, glm::distance(place, last.value_or(place)));
        last = last_in_phase[playhead.run.encounter()->phase()] = place;
    });
    ASSERT_EQ(last_in_phase.size(), 3U);
    EXPECT_GT(last_in_phase[1].z, 0);
    EXPECT_GT(last_in_phase[2].x, 1.5 * ship.tuning.lane_width);
    EXPECT_NEAR(last_in_phase[3].z, ship.tuning.boss_z, 1);
    EXPECT_LT(longest_step, 0.6);
}

TEST_F(DuelOnScreen, AnyFigureThatFloatsBesideTheTrackIsClearOfTheLanes) {
    const StationMix beside = station_mix(runner::Station::beside);
    for (const char* model : {"swarm", "hydra", "monolith", "leak", "racer"}) {
        const auto figure = make_boss_figure({.model = model});
        for (const float time : {0.0f, 0.7f, 1.9f, 4.3f}) {
            const BossPose pose{.root = station_root(beside, {}, 0), .time = time, .station = beside};
            // What is in the outer lane is at most a lane wide.
            EXPECT_GT(bounds_of(*figure, pose).low.x, 1.5 * ship.tuning.lane_width) << model;
        }
    }
}

TEST_F(DuelOnScreen, AFloodFillsItsLaneJustAsItStartsToHarmAndIsGoneSoonAfterItIsFreed) {
    const auto rise = static_cast<float>(ship.tuning.flood_rise_seconds.seconds);
    EXPECT_TRUE(flood_extent(ship.tuning, 0, core::long_ago).empty());
    EXPECT_LT(flood_extent(ship.tuning, 0.9f * rise, core::long_ago).risen, 1);
    EXPECT_EQ(flood_extent(ship.tuning, rise, core::long_ago).risen, 1);
    EXPECT_GT(flood_extent(ship.tuning, rise / 2, core::long_ago).near, 0) << "it gives Hoppy no warning";
    EXPECT_FALSE(flood_extent(ship.tuning, 0, 0.1f).empty());
    EXPECT_TRUE(flood_extent(ship.tuning, 0, 1).empty());
}

TEST_F(DuelOnScreen, TheBossReachesEachLockOnTheTickThatTheRulesSettleIt) {
    bool claimed = false;
    int claims = 0;
    listeners.on<runner::LockClaimed>([&](const auto&) { claimed = true; });
    watch_duel("race_condition", 14, [&](const BossView&, const Playhead& playhead) {
        const runner::Run& run = playhead.run;
        for (const runner::Pickup& lock : run.track().pickups) {
            const float progress = race_progress(ship.tuning, run.pace().speed(), static_cast<float>(lock.centre.z));
            if (lock.aim == runner::Aim::contested) {
                EXPECT_LT(progress, 1);
            } else {
                EXPECT_GT(progress, 0.98);
            }
        }
        claims += std::exchange(claimed, false) ? 1 : 0;
    });
    EXPECT_GE(claims, 2);
}

TEST(LobbedShot, LeavesTheBossClearsAJumpAndLandsWhereTheRulesStartIt) {
    const runner::HazardDef shape{.bottom = 0, .top = 1};
    const runner::Shot shot{.shape = &shape, .from_z = -14, .from_x = 2, .to_x = -2, .slide_until = 1};
    const gfx::vec3 mouth{-2, 1.3, 3.7};
    EXPECT_LT(glm::distance(lobbed_place(mouth, shot, lob_seconds), mouth), 1e-4);
    EXPECT_LT(glm::distance(lobbed_place(mouth, shot, 0), gfx::vec3(2, 0.5, -14)), 1e-4);
    const gfx::vec3 over_hoppy = lobbed_place(mouth, shot, lob_seconds * 14 / 17.7f);
    EXPECT_NEAR(over_hoppy.z, 0, 1e-3);
    EXPECT_GT(over_hoppy.y, 3);
}

TEST(HoundGallop, APawThatIsDownKeepsItsPlaceOnTheFloor) {
    const HoundGallop gallop;
    const anim::Skeleton& skeleton = art::hound_rig().skeleton;
    const int toe = skeleton.find("ToeL");
    const auto toe_after = [&](float distance) {
        const gfx::Transform body = gfx::at({0, 0, -distance}).yawed(HoundGallop::crab);
        return body * (gfx::Transform{gallop.after(distance).skinning()[toe]} * skeleton[toe].rest);
    };
    constexpr int steps = 200;
    const float step = gallop.stride() / steps;
    int steps_down = 0;
    float slid = 0;
    for (int index = 0; index < steps; ++index) {
        const gfx::vec3 from = toe_after(step * static_cast<float>(index));
        const gfx::vec3 to = toe_after(step * static_cast<float>(index + 1));
        if (std::max(from.y, to.y) < 0.005f) {
            ++steps_down;
            slid += glm::distance(from, to);
        }
    }
    EXPECT_GE(steps_down, 5);
    EXPECT_LT(slid, 0.2f * step * static_cast<float>(steps_down));
}

}  // namespace
}  // namespace present
