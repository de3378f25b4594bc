// What Ship It draws on the track, against where the rules have it.
#include <gmock/gmock.h>

#include "engine/ui/theme.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/ship/commit_view.hpp"
#include "present/runner/ship/deck_view.hpp"
#include "present/runner/ship/tail_view.hpp"
#include "present/runner/world/itinerary.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

class ShipTrack : public testing::Test {
protected:
    static Playhead opened(const runner::RunSetup& setup) {
        runner::Events ignored;
        return Playhead(runner::Run(support::ship_rules(), setup, ignored));
    }

    /// At the fork that a run opens at when it is run on from its release.
    static Playhead at_a_fork() {
        runner::Checkpoint checkpoint = *opened({.seed = 3, .at_boss = true}).run.checkpoint();
        checkpoint.released = true;
        return opened({.checkpoint = checkpoint});
    }

    static void step(Playhead& playhead, runner::Input input = {}) {
        runner::Events ignored;
        playhead.advance([&](runner::Run& run) { run.step(input, ignored); });
    }

    gfx::DrawList empty_picture() {
        gfx::DrawList list(glyphs);
        list.camera = {eye, {0, 1, -8}};
        return list;
    }

    DrawnBounds drawn(const runner::Deck& deck) {
        gfx::DrawList list = empty_picture();
        DeckView(start, false).draw_deck(list, deck, 0);
        DrawnBounds bounds;
        bounds.include(list);
        return bounds;
    }

    static constexpr gfx::vec3 eye{0, 3.5, 6.5};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    core::EventBus bus;
    Playhead start = opened({.seed = 1});
    runner::DeckDef rack{.model = "rack"};
};

TEST_F(ShipTrack, EveryModelOfDeckFillsItsLanesUpToItsHeightAndForItsLength) {
    for (const std::string model : {"rack", "ramp", "pipeline", "lift", "platform", "frame"}) {
        SCOPED_TRACE(model);
        const runner::DeckDef shape{.lane_span = 2, .model = model};
        const DrawnBounds bounds = drawn({1, &shape, runner::lane_bits(1, 2), -3, 21, 0.7, 2.4});
        EXPECT_NEAR(bounds.high.y, 2.4, 0.03);
        EXPECT_NEAR(bounds.low.y, 0, 0.001);
        EXPECT_NEAR(bounds.low.x, -1, 0.1);
        EXPECT_NEAR(bounds.high.x, 3, 0.1);
        EXPECT_NEAR(bounds.high.z, -3, 0.25);
        EXPECT_NEAR(bounds.low.z, -24, 0.01);
    }
}

TEST_F(ShipTrack, APlatformIsWholeASecondAndAHalfBeforeItArrivesAndAbsentLongBefore) {
    const runner::DeckDef platform{.model = "platform"};
    const double speed = start.run.pace().speed();
    EXPECT_NEAR(drawn({1, &platform, runner::lane_bits(0), -1.5 * speed, 8, 1.2, 1.2}).high.y, 1.2, 0.03);
    EXPECT_LT(drawn({1, &platform, runner::lane_bits(0), -3 * speed, 8, 1.2, 1.2}).high.y, 0);
}

TEST_F(ShipTrack, ADeckSinksOnlyWhenItIsBetweenHoppyAndTheCamera) {
    EXPECT_LT(drawn({1, &rack, runner::lane_bits(1), 18, 16, 3.2, 3.2}).high.y, 0.1);
    EXPECT_NEAR(drawn({1, &rack, runner::lane_bits(0), 18, 16, 3.2, 3.2}).high.y, 3.2, 0.03);
}

TEST_F(ShipTrack, ADeckBesideHoppyTurnsToGlassWhenTheCameraLooksThroughIt) {
    const runner::Deck beside{1, &rack, runner::lane_bits(0), 10, 30, 3.2, 3.2};
    EXPECT_EQ(deck_clearance(start, beside, eye).opacity, 1);
    const DeckClearance from_over_it = deck_clearance(start, beside, {-2, 3.5, 6.5});
    EXPECT_LT(from_over_it.opacity, 0.5);
    EXPECT_EQ(from_over_it.height, 1);
}

TEST_F(ShipTrack, AWallOfRacksPointsToTheLaneOfItsRamp) {
    const runner::HazardDef wall{.lane_span = 3, .depth = 0.6, .hint = runner::DodgeHint::lane};
    const runner::Deck racks{0, &rack, runner::all_lanes, -30, 20, 2.4, 2.4};
    runner::Track track;
    track.add(runner::Deck{0, &rack, runner::lane_bits(2), -20, 10, 0, 2.4});
    track.add(runner::Hazard{.shape = &wall, .foot = {0, 0, -30.3}, .lanes = runner::all_lanes, .face = true});
    EXPECT_THAT(deck_answers(track, racks, {}), testing::ElementsAre(Answer::right, Answer::right, std::nullopt));
}

TEST_F(ShipTrack, ARackBeyondAGapIsAJumpFromTheOneBeforeItAndAWallFromTheFloor) {
    const runner::HazardDef wall{.depth = 0.6, .hint = runner::DodgeHint::lane};
    const runner::LaneMask left = runner::lane_bits(0);
    const runner::Deck beyond{0, &rack, left, -18, 20, 2.4, 2.4};
    runner::Track track;
    track.add(runner::Deck{0, &rack, left, 5, 15, 2.4, 2.4});
    track.add(runner::Hazard{.shape = &wall, .foot = {-2, 0, -18.3}, .lanes = left, .face = true});
    const auto standing_in = [&](int lane) {
        runner::Player player(start.run.tuning(), lane);
        for (int tick = 0; tick < core::ticks_per_second; ++tick) {
            player.step(start.run.tuning(), {}, track.footing_at(0));
        }
        return player;
    };
    EXPECT_EQ(deck_answers(track, beyond, standing_in(0))[0], Answer::jump);
    EXPECT_EQ(deck_answers(track, beyond, standing_in(1))[0], Answer::right);
}

TEST_F(ShipTrack, ACommitIsWhereTheRulesHaveItAndDullsOnceItsTrailIsBroken) {
    const CommitView view(start, bus, false);
    runner::Trail trail = start.run.track().trails.front();
    const art::CommitNode whole = view.node_of(trail, 3, 0);
    EXPECT_LT(glm::distance(whole.centre, to_vec(trail.centre_of(3))), 0.001);
    EXPECT_GT(whole.radius, 0);
    EXPECT_EQ(whole.dullness, 0);
    trail.next = 1;
    EXPECT_EQ(view.node_of(trail, 3, 0).dullness, 1);
}

TEST_F(ShipTrack, TheTailGainsTwoBeadsForEachDoubling) {
    EXPECT_EQ(tail_beads(0), 0);
    EXPECT_EQ(tail_beads(1), 1);
    EXPECT_EQ(tail_beads(8), 6);
    EXPECT_EQ(tail_beads(16), 8);
    EXPECT_EQ(tail_beads(99'999), most_tail_beads);
}

TEST_F(ShipTrack, TheDoorwayStandsAtTheForkAndShowsThePlaceThatHoppyIsHeadingFor) {
    Playhead playhead = at_a_fork();
    const runner::Catalog& catalog = playhead.run.rules().catalog;
    const runner::Doors doors = playhead.run.ship()->fork->doors;
    const auto fog_behind = [&](int lane) {
        return runner::place_named(catalog, catalog.set_pieces[doors[lane].set_piece].place).light.fog;
    };
    CorridorView corridor(2, playhead.run.place());
    Itinerary itinerary(playhead, bus, corridor);
    const auto picture_after = [&](double seconds, runner::Input first) {
        for (int tick = 0; tick < core::to_ticks(seconds); ++tick) {
            step(playhead, tick == 0 ? first : runner::Input{});
            itinerary.update();
            corridor.update(playhead.scrolled(), static_cast<float>(core::tick_seconds));
        }
        gfx::DrawList list = empty_picture();
        corridor.draw(list);
        return list;
    };
    ASSERT_NE(fog_behind(0), fog_behind(1));
    EXPECT_EQ(picture_after(3, {}).portal.value().air.fog, fog_behind(1));
    const gfx::Portal portal = picture_after(1, {.left = true}).portal.value();
    EXPECT_EQ(portal.air.fog, fog_behind(0));
    EXPECT_NEAR(portal.opening.front().z, playhead.run.ship()->fork->z, 0.01);
    const gfx::DrawList through = picture_after(4, {});
    EXPECT_FALSE(through.portal);
    EXPECT_EQ(through.atmosphere.fog, fog_behind(0));
}

}  // namespace
}  // namespace present
