// Ship It's hazards and set pieces, each put on an empty track and measured in the draw list.
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"
#include "present/runner/staging.hpp"
#include "present/runner/world/hazard_neighbours.hpp"

namespace present {
namespace {

class ShipHazardArt : public testing::Test {
protected:
    ShipHazardArt() { track() = {}; }

    runner::Track& track() {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the run is this test's own.
        return const_cast<runner::Track&>(playhead.run.track());
    }

    /// With its near end 20 m ahead.
    runner::Hazard hazard_of(std::string_view id, int first_lane, double y = 0, double stretch = 0) const {
        const runner::HazardDef& shape = rules.catalog.hazards[support::hazard_index(rules.catalog, id)];
        const double x = runner::lane_x(rules.tuning.lane_width, first_lane, shape.lane_span);
        return {.shape = &shape,
                .foot = {x, y, -20 - (shape.depth + stretch) / 2},
                .lanes = runner::lane_bits(first_lane, shape.lane_span),
                .stretch = stretch};
    }

    void lay_set_piece(std::string_view id, double near_z = 50, double far_z = -200) {
        track().set_piece = {&*std::ranges::find(rules.catalog.set_pieces, id, &runner::SetPieceDef::id), near_z,
                             far_z};
    }

    gfx::DrawList picture_of(const runner::Hazard& hazard) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, hazard, 0);
        view.draw_stand(list, hazard);
        return list;
    }

    DrawnBounds solid_bounds_of(const runner::Hazard& hazard) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, hazard, 0);
        std::erase_if(list.meshes,
                      [](const gfx::MeshDraw& draw) { return draw.material.shine || !draw.material.casts_shadow; });
        DrawnBounds drawn;
        drawn.include(list);
        return drawn;
    }

    const runner::Rulebook& rules = support::ship_rules();
    runner::Events events;
    Playhead playhead{runner::Run(rules, {.seed = 1}, events)};
    core::EventBus bus;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    HazardView view{playhead, bus, false};
};

TEST_F(ShipHazardArt, EachFillsItsHitboxOnADeckAsOnTheFloor) {
    constexpr double deck = 2.4;
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        const DrawnBounds drawn = solid_bounds_of({.shape = &shape, .foot = {0, deck, -20}});
        EXPECT_NEAR(drawn.size().x, shape.width, 0.15 * shape.width);
        EXPECT_NEAR(drawn.high.y, deck + shape.top, 0.2 * (shape.top - shape.bottom));
        EXPECT_GE(drawn.low.y, deck + shape.bottom - 0.1);
    }
}

TEST_F(ShipHazardArt, ALongPitOrWallReachesFromItsNearEndToItsFarEnd) {
    for (const char* id : {"deprecated_pit/one_lane", "nitpick_wall"}) {
        const runner::Hazard hazard = hazard_of(id, 1, 0, 17.3);
        const DrawnBounds drawn = solid_bounds_of(hazard);
        EXPECT_NEAR(drawn.high.z, hazard.near_z(), 0.15) << id;
        EXPECT_NEAR(drawn.low.z, hazard.far_z(), 0.15) << id;
    }
}

TEST_F(ShipHazardArt, NothingIsDrawnOfADecksFaceOrOfOneThatIsStillHidden) {
    runner::Hazard hidden = hazard_of("sliding_rack", 0);
    hidden.shown_at = 60;
    hidden.age = 59;
    EXPECT_EQ(draw_calls_in(picture_of(hidden)), 0);
    runner::Hazard face = hazard_of("nitpick_wall", 0);
    face.face = true;
    EXPECT_EQ(draw_calls_in(picture_of(face)), 0);
}

TEST_F(ShipHazardArt, ABulkheadComesDownFromAboveButItsChevronIsInPlaceAtOnce) {
    runner::Hazard door = hazard_of("bulkhead", 1);
    door.age = door.shown_at = 60;
    const DrawnBounds arriving = solid_bounds_of(door);
    EXPECT_GT(arriving.high.y, 2 * door.shape->top - 0.1);
    EXPECT_LT(arriving.low.y, door.shape->top / 2);
    door.age += core::to_ticks(0.4);
    EXPECT_NEAR(solid_bounds_of(door).high.y, door.shape->top, 0.05);
}

TEST_F(ShipHazardArt, AFlakyOneLooksTheSameWhicheverOfItsLanesIsReal) {
    const auto look_of_flaky = [&](int lane, int decoy, core::Ticks age) {
        runner::Hazard flaky = hazard_of("nitpick_wall", lane);
        flaky.decoy = runner::lane_bits(decoy);
        flaky.shown_at = 200;
        flaky.age = age;
        track().hazards = {};
        track().hazards.push_back(flaky);
        std::vector<std::pair<glm::mat4, gfx::Color>> drawn;
        for (const gfx::MeshDraw& draw : picture_of(flaky).meshes) {
            drawn.emplace_back(draw.place.matrix, draw.material.tint);
        }
        return drawn;
    };
    for (const core::Ticks age : {12, 36, 199}) {
        EXPECT_TRUE(look_of_flaky(0, 1, age) == look_of_flaky(1, 0, age));
    }
    EXPECT_FALSE(look_of_flaky(0, 1, 12) == look_of_flaky(0, 1, 36));
    EXPECT_FALSE(look_of_flaky(0, 1, 200) == look_of_flaky(1, 0, 200));
}

TEST_F(ShipHazardArt, InFlightAChevronPointsToTheNearestFreeCell) {
    lay_set_piece("deploy");
    const auto at_level = [&](std::string_view id, int lane, int level) {
        return hazard_of(id, lane, runner::level_y(rules.tuning, level));
    };
    EXPECT_EQ(answer_for(at_level("firewall/wide", 0, 0), playhead.run), Answer::jump);
    EXPECT_EQ(answer_for(at_level("firewall/wide", 0, 2), playhead.run), Answer::roll);
    track().add(at_level("firewall/wide", 0, 2));
    EXPECT_EQ(answer_for(at_level("firewall/wide", 0, 1), playhead.run), Answer::roll);
    track().add(at_level("firewall/wide", 0, 0));
    EXPECT_EQ(answer_for(at_level("firewall", 0, 1), playhead.run), Answer::right);
}

TEST_F(ShipHazardArt, AWallsChevronDoesNotPointIntoTheSideOfADeck) {
    const runner::Hazard wall = hazard_of("nitpick_wall", 1);
    EXPECT_EQ(answer_for(wall, playhead.run), Answer::left);
    track().add(runner::Deck{.lanes = 0b001, .near_z = -5, .length = 30, .near_height = 1.2, .far_height = 1.2});
    EXPECT_EQ(answer_for(wall, playhead.run), Answer::right);
}

TEST_F(ShipHazardArt, APitThatIsTooLongToJumpPointsToALaneThatIsWhole) {
    const double jump = 2 * rules.tuning.jump_velocity / rules.tuning.gravity * playhead.run.pace().speed();
    EXPECT_EQ(answer_for(hazard_of("deprecated_pit/one_lane", 1, 0, jump / 4), playhead.run), Answer::jump);
    const runner::Hazard pit = hazard_of("deprecated_pit/one_lane", 1, 0, jump);
    EXPECT_EQ(answer_for(pit, playhead.run), Answer::left);
    track().add(hazard_of("deprecated_pit/one_lane", 0, 0, jump));
    EXPECT_EQ(answer_for(pit, playhead.run), Answer::right);
}

TEST_F(ShipHazardArt, AShotThatCanBeSentBackAsksForARoll) {
    EXPECT_EQ(answer_to(*hazard_of("projectile/bounce", 1).shape, 0b010, 1), Answer::roll);
    EXPECT_EQ(answer_to(*hazard_of("projectile/orb", 1).shape, 0b010, 1), Answer::jump);
}

TEST_F(ShipHazardArt, ARailIsBrokenExactlyWhereAPitLies) {
    lay_set_piece("grind");
    const runner::Hazard pit = hazard_of("deprecated_pit/one_lane", 0, 0, 12);
    track().add(pit);
    gfx::DrawList list(glyphs);
    SetPieceView(playhead).draw_guides(list, 0);
    // A rail is a metre long before it is stretched.
    std::vector<gfx::vec2> left_rails;
    for (const gfx::MeshDraw& draw : list.meshes) {
        if (draw.place.origin().x == pit.foot.x) {
            left_rails.emplace_back(draw.place.origin().z, (draw.place * gfx::vec3(0, 0, -1)).z);
        }
    }
    ASSERT_EQ(left_rails.size(), 2);
    EXPECT_NEAR(left_rails[0].y, pit.near_z(), 0.001);
    EXPECT_NEAR(left_rails[1].x, pit.far_z(), 0.001);
    EXPECT_EQ(list.meshes.size(), 4);
}

TEST_F(ShipHazardArt, TheSceneryIsItselfAgainByTheTimeThatTheRulesForgetASetPiece) {
    for (const runner::SetPieceDef& piece : rules.catalog.set_pieces) {
        lay_set_piece(piece.id);
        const SetPieceMood inside = set_piece_mood(playhead);
        EXPECT_TRUE(inside.light != gfx::vec3(1) || inside.sunk > 0) << piece.id;
        lay_set_piece(piece.id, 300, rules.tuning.despawn_z);
        const SetPieceMood after = set_piece_mood(playhead);
        EXPECT_TRUE(after.light == gfx::vec3(1) && after.sunk == 0 && after.climb == 0) << piece.id;
    }
}

}  // namespace
}  // namespace present
