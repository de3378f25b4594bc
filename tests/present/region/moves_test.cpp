// Hoppy's gestures, gifts and ghosts, played through the real rules and views.
#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"
#include "present/region/moves/hero_shadow.hpp"
#include "present/region/moves/move_stage.hpp"
#include "sim/lab/animated_subject.hpp"
#include "sim/lab/measure/meter.hpp"
#include "sim/lab/moves/playground.hpp"

namespace present {
namespace {

class HeroMoves : public testing::Test {
protected:
    static constexpr gfx::vec2 north{0, -1};

    void use_thing_at(gfx::vec2 place) {
        stage.put_at(place - north);
        stage.play(0.1);
        stage.play(core::tick_seconds, {.interact = true});
    }
    const anim::MoveAnimator& hoppy() const { return stage.action().hero().animator(); }
    const Handover* handover() const { return stage.action().hero().gestures().handover(); }
    /// In Hoppy's own frame.
    gfx::vec3 joint(std::string_view name) const {
        const int bone = hoppy().walker().rig().skeleton.find(name);
        return anim::yaw(-hoppy().body().yaw) * (hoppy().bones()[bone].position - hoppy().body().position);
    }
    std::size_t corners_below() {
        gfx::DrawList list(glyphs);
        draw_hero_shadow(list, stage.region().land(), hoppy());
        return list.decals.vertices().size();
    }

    MoveStage stage;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(HeroMoves, AGiftIsPassedAndHeldUpAndIsOverInOnePointSixSeconds) {
    use_thing_at(MoveStage::giver);
    ASSERT_NE(handover(), nullptr);
    EXPECT_EQ(handover()->kind, Handover::Kind::gift);
    stage.play(0.25);
    EXPECT_EQ(handover()->passed(), 0);
    EXPECT_EQ(handover()->offered(), 1);
    stage.play(0.9);
    EXPECT_GT(joint("HandR").y, joint("Head").y + 0.2f);
    stage.play(0.4);
    EXPECT_NE(handover(), nullptr);
    stage.play(0.1);
    EXPECT_EQ(handover(), nullptr);
}

TEST_F(HeroMoves, AFindIsHeldUpAndADeliveryComesBeforeTheMoveThatItEarns) {
    stage.put_at(MoveStage::cache);
    stage.play(0.1);
    ASSERT_NE(handover(), nullptr);
    EXPECT_EQ(handover()->kind, Handover::Kind::find);
    use_thing_at(MoveStage::giver);
    ASSERT_NE(handover(), nullptr);
    EXPECT_EQ(handover()->kind, Handover::Kind::delivery);
    stage.play(2);
    ASSERT_NE(handover(), nullptr);
    EXPECT_EQ(handover()->kind, Handover::Kind::new_move);
}

TEST_F(HeroMoves, PawsAreAtALoadThatIsCarriedOverhead) {
    use_thing_at(MoveStage::parcel);
    stage.play(0.5, {.move = {1, 0}});
    for (const char* hand : {"HandL", "HandR"}) {
        EXPECT_NEAR(joint(hand).y, region::fight::hero_physique.height, 0.2);
    }
}

TEST_F(HeroMoves, EarsLieFurtherBackInASprintThanInARun) {
    const auto ear_height = [&](bool sprint) {
        stage.put_at({-10, 30});
        stage.play(1.5, {.move = north, .sprint = sprint});
        return joint("EarTipR").y - joint("EarR").y;
    };
    EXPECT_LT(ear_height(true), ear_height(false) - 0.2f);
}

TEST_F(HeroMoves, ASlowRideIsSatOnAndAFastOneIsSurfed) {
    use_thing_at(MoveStage::cart);
    stage.play(0.6);
    EXPECT_EQ(hoppy().weight_of(anim::Motion::sitting), 1);
    use_thing_at(MoveStage::board);
    stage.play(0.6);
    EXPECT_EQ(hoppy().weight_of(anim::Motion::surfing), 1);
    EXPECT_NEAR(joint("HeelL").y, 0, 0.05);
}

TEST_F(HeroMoves, ASwimmerHasNoShadowAndShakesOffOnTheShore) {
    stage.put_at(lab::playground::pond + gfx::vec2(0, 16));
    stage.play(0.1);
    EXPECT_GT(corners_below(), 0);
    stage.play(2.5, {.move = north});
    ASSERT_EQ(hoppy().motion(), anim::Motion::swimming);
    EXPECT_EQ(corners_below(), 0);
    float shaken = 0;
    for (int look = 0; look < 50; ++look) {
        stage.play(0.1, {.move = -north});
        shaken = std::max(shaken, stage.action().hero().gestures().shaking());
    }
    EXPECT_EQ(shaken, 1);
}

TEST_F(HeroMoves, AGhostRunsOnPlantedFeetThenSwimsAndGlides) {
    use_thing_at(MoveStage::starter);
    stage.play(3);
    lab::Meter meter(stage.region().land().world(), 1);
    std::set<anim::Motion> seen;
    for (core::Ticks left = core::to_ticks(11.5); left > 0; --left) {
        stage.play(core::tick_seconds);
        const anim::MoveAnimator* rival = stage.action().ghosts().animator(0);
        ASSERT_NE(rival, nullptr);
        seen.insert(rival->motion());
        meter.add(lab::observe(*rival, {rival->body().position}));
    }
    EXPECT_EQ(seen, (std::set{anim::Motion::walking, anim::Motion::gliding, anim::Motion::swimming}));
    EXPECT_GT(meter.figures().stance_samples, 20);
    EXPECT_LE(meter.figures().slip_mm_per_m, lab::slip_limit);
}

}  // namespace
}  // namespace present
