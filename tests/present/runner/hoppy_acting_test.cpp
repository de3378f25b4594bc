// Hoppy's stunts, scarf, flinch, flourish and floor mark, judged by what is drawn.
#include <set>
#include <utility>

#include "present/art/rigs/rigs.hpp"
#include "present/runner/cast/near_miss.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/staging.hpp"
#include "sim/referee/coaching/near_miss.hpp"

namespace present {
namespace {

/// Hoppy alone, in a run that is stepped by hand.
class HoppyActing : public Staged {
protected:
    void step(runner::Input input = {}) {
        runner::Events events;
        playhead.advance([&](runner::Run& run) { run.step(input, events); });
        chase.update(static_cast<float>(core::tick_seconds));
    }

    void step_for(double seconds) {
        for (int ticks = core::to_ticks(seconds); ticks > 0; --ticks) {
            step();
        }
    }

    gfx::DrawList picture() {
        gfx::DrawList list(glyphs);
        chase.draw(list);
        return list;
    }

    /// Where a point that rides on a bone is drawn. `offset` is from the bone, at rest.
    gfx::vec3 drawn(std::string_view name, gfx::vec3 offset = gfx::vec3(0)) {
        const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
        const gfx::DrawList list = picture();
        const auto hoppy = std::ranges::find(list.meshes, skeleton.size(),
                                             [](const gfx::MeshDraw& draw) { return std::ssize(draw.bones); });
        const int bone = skeleton.find(name);
        return hoppy->place * (gfx::Transform{hoppy->bones[bone]} * (skeleton[bone].rest + offset));
    }

    gfx::vec3 gaze() { return drawn("Head", anim::forward) - drawn("Head"); }

    /// Puts a hazard just ahead, and plays until it has gone by.
    const runner::HazardDef& pass_by(std::string_view id, double x) {
        const runner::HazardDef& shape = rules.catalog.hazards[support::hazard_index(rules.catalog, id)];
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the run is this test's own.
        auto& track = const_cast<runner::Track&>(playhead.run.track());
        track.hazards.clear();
        track.add({.shape = &shape, .foot = {x, 0, -2}});
        while (!track.hazards[0].passed) {
            step();
        }
        return shape;
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    runner::Events opening;
    Playhead playhead{runner::Run(rules, {.seed = 1}, opening)};
    ChaseView chase{playhead, bus, false, {}};
};

TEST(JumpStyles, AreAtLeastFourAndNeverTheSameTwiceRunning) {
    std::set<StuntStyle> seen;
    for (int jump = 0; jump < 100; ++jump) {
        EXPECT_NE(style_of_jump(jump), style_of_jump(jump + 1)) << jump;
        seen.insert(style_of_jump(jump));
    }
    EXPECT_GE(seen.size(), 4);
    EXPECT_FALSE(seen.contains(StuntStyle::flip));
}

TEST_F(HoppyActing, EachJumpStrikesANewPoseAndKeepsTheBodyAboutItsHurtbox) {
    gfx::vec3 last_foot{0};
    for (int jump = 0; jump < 5; ++jump) {
        step({.jump = true});
        for (int tick = 1; playhead.run.player().airborne(); ++tick, step()) {
            const gfx::vec3 feet = playhead.hero();
            for (const char* bone : {"Hips", "Head", "FootL", "FootR", "HandL", "HandR"}) {
                const gfx::vec3 place = drawn(bone) - feet;
                ASSERT_LT(glm::length(anim::level(place)), 0.8) << jump << bone;
                ASSERT_THAT(place.y, testing::AllOf(testing::Gt(-0.1), testing::Lt(1.8))) << jump << bone;
            }
            // The top of a jump of 0.7 s.
            if (tick == 21) {
                const gfx::vec3 foot = drawn("FootR") - feet;
                EXPECT_GT(glm::distance(foot, std::exchange(last_foot, foot)), 0.15) << jump;
            }
        }
    }
}

TEST(SuperJumpStunt, IsUpsideDownAtTheTopAndUprightAtBothEnds) {
    EXPECT_NEAR(std::abs(stunt_at(StuntStyle::flip, 0.5f, 1).turn.x), gfx::pi, 0.4);
    for (const float end : {0.0f, 1.0f}) {
        EXPECT_NEAR(stunt_at(StuntStyle::flip, end, 1).turn.x, 0, 1e-5);
        EXPECT_EQ(stunt_at(StuntStyle::flip, end, 1).pose.weight, 0);
    }
}

TEST_F(HoppyActing, TheScarfFliesBehindAndWhipsToTheSideThatALaneChangeLeaves) {
    step_for(1);
    for (const float way : {1.0f, -1.0f}) {
        step({.left = way < 0, .right = way > 0});
        step_for(0.25);
        const gfx::vec3 tail = drawn("ScarfTipR") - drawn("ScarfR");
        EXPECT_GT(tail.z, 0.5);
        EXPECT_LT(way * tail.x, -0.4);
    }
}

TEST_F(HoppyActing, AtSpeedTheEarsLieBackAndTheScarfTrailsWithinHalfAMetreOfItsKnot) {
    step_for(1);
    for (int tick = 0; tick < 40; ++tick, step()) {
        const gfx::vec3 tail = drawn("ScarfTipR") - drawn("ScarfR");
        EXPECT_LT(std::abs(tail.x), 0.5);
        EXPECT_GT(tail.z, 0.7);
        EXPECT_GT(drawn("EarTipR").z - drawn("EarR").z, 0.15);
    }
}

TEST_F(HoppyActing, HoppyCastsNoShadowButTheFloorMark) {
    step();
    const gfx::DrawList list = picture();
    const auto casts = [&](const gfx::MeshDraw& draw) {
        const bool hoppys = std::ssize(draw.bones) == art::hoppy_rig().skeleton.size();
        return hoppys && draw.material.casts_shadow;
    };
    EXPECT_EQ(std::ranges::count_if(list.meshes, casts), 0);
    EXPECT_FALSE(list.decals.vertices().empty());
}

TEST_F(HoppyActing, TheFloorMarkIsCentredBelowHoppyThroughAJumpWithALaneChange) {
    step({.jump = true});
    step({.left = true});
    for (; playhead.run.player().airborne(); step()) {
        const gfx::DrawList list = picture();
        const auto across = [](const gfx::FlatVertex& corner) { return corner.position.x; };
        const auto [left, right] = std::ranges::minmax(list.decals.vertices(), {}, across);
        ASSERT_NEAR((left.position.x + right.position.x) / 2, playhead.hero().x, 1e-4);
        ASSERT_TRUE(std::ranges::any_of(list.decals.vertices(), [](const gfx::FlatVertex& corner) {
            return corner.ink.value.r > 0.5f;
        })) << "it has no bright rim";
    }
}

TEST_F(HoppyActing, ANearMissIsPlacedOnItsOwnTickAndDrawsAGlanceThatWay) {
    for (const float side : {-1.0f, 1.0f}) {
        const runner::HazardDef& bugs = pass_by("bug_swarm", 2 * side);
        EXPECT_EQ(bearing_of_dodged(playhead, bugs), gfx::vec2(side, 0));
        bus.publish(referee::Dodge{&bugs, true});
        step_for(0.25);
        EXPECT_EQ(bearing_of_dodged(playhead, bugs), std::nullopt);
        EXPECT_GT(side * gaze().x, 0.5);
        step_for(0.6);
        EXPECT_LT(gaze().z, -0.8);
    }
}

TEST_F(HoppyActing, AnEasyDodgeDrawsNoGlance) {
    bus.publish(referee::Dodge{&pass_by("bug_swarm", 2), false});
    step_for(0.25);
    EXPECT_LT(gaze().z, -0.8);
}

TEST_F(HoppyActing, AClearedStageGetsAHopThatFacesThePlayerWithBothFeetOffTheFloor) {
    bus.publish(runner::StageCleared{});
    step_for(0.5);
    EXPECT_GT(gaze().z, 0.5);
    EXPECT_GT(std::min(drawn("ToeL").y, drawn("ToeR").y), 0.5);
    step_for(0.8);
    EXPECT_LT(gaze().z, -0.5);
}

TEST_F(HoppyActing, TheFlourishGivesWayToAPressOrASeek) {
    bus.publish(runner::StageCleared{});
    step_for(0.5);
    step({.roll = true});
    step_for(0.1);
    DrawnBounds ball;
    ball.include(picture());
    EXPECT_LT(ball.high.y, 1);

    step_for(1);
    bus.publish(runner::StageCleared{});
    step_for(0.5);
    bus.publish(PlayheadCut{&playhead.run});
    EXPECT_LT(drawn("Hips").y, 1);
    EXPECT_LT(gaze().z, -0.5);
}

}  // namespace
}  // namespace present
