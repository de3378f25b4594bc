// The same as sight_test.cpp for Ship It, where Fetch and the decks can be in the way too.
#include <bit>

#include "present/runner/filmed_run.hpp"
#include "present/runner/sight_audit.hpp"

namespace present {
namespace {

class ShipSightIn : public Staged, public testing::WithParamInterface<float> {
protected:
    ShipSightIn() {
        services.rulesets = runner::Rulesets(rules, {}, &ship);
        ship.tuning.max_hp = 99;
        ship.tuning.gates_before_set_piece = 1;
        ship.catalog.debts.push_back({.severity = 1});
        ship.catalog.debts.back().traits.add(runner::Trait::companion, 1);
    }

    /// Solid down to the floor and as wide as its lanes, in lengths that are short enough to follow the bend.
    void add_decks(gfx::DrawList& list, const Playhead& playhead) const {
        constexpr float longest = 8;
        constexpr float depth = 4;
        const double width = playhead.run.tuning().lane_width;
        for (const runner::Deck& deck : playhead.run.track().decks) {
            const int first = std::countr_zero(static_cast<unsigned>(deck.lanes));
            const int span = std::popcount(static_cast<unsigned>(deck.lanes));
            const DeckTop top = top_of(playhead, deck);
            const int pieces = static_cast<int>(std::ceil(deck.length / longest));
            const float length = (top.near_z - top.far_z) / static_cast<float>(pieces);
            for (int piece = 0; piece < pieces; ++piece) {
                const gfx::vec3 middle{runner::lane_x(width, first, span), top.near.height - depth / 2,
                                       top.near_z - length * (static_cast<float>(piece) + 0.5f)};
                list.add(cube, sloped(top.near.slope, top.near_z).moved(middle).scaled({width * span, depth, length}));
            }
        }
    }

    /// Looks at every third tick of a stage, up to the end of its set piece.
    void audit(const runner::RunSetup& setup, bool hunted) {
        FilmedRun film(services, RunRequest(opening(runner::Mode::ship, setup)), referee::Skill::expert, hunted);
        const runner::Run& run = film.run();
        SightAudit result;
        bool entered = false;
        while (!run.reached_boss() && (!entered || run.ship()->set_piece != nullptr)) {
            film.play(3);
            entered |= run.ship()->set_piece != nullptr;
            took_high_road |= run.player().ground() >= run.tuning().high_road_height;
            gfx::DrawList list = film.picture(GetParam());
            add_decks(list, film.playhead());
            result.watch(film.playhead(), Sightlines(list, GetParam(), [&](const gfx::MeshDraw& draw) {
                             return !draw.bones.empty() || draw.mesh == cube;
                         }));
        }
        fmt::print("{} things shown in time, hidden for {:.1f} % of it\n", result.passed(), 100 * result.blind_share());
        EXPECT_TRUE(entered);
        EXPECT_THAT(result.missed(), testing::IsEmpty());
        EXPECT_GT(result.passed(), 10);
        EXPECT_LT(result.blind_share(), 0.01);
    }

    runner::Rulebook ship = support::ship_rules();
    gfx::Mesh cube = gfx::MeshBuilder().add(gfx::box(gfx::vec3(1)), {}).build();
    bool took_high_road = false;
};

TEST_P(ShipSightIn, AllOfItShowsInTimeAmongDecksAndThroughEachSetPiece) {
    for (int piece = 0; piece < std::ssize(ship.catalog.set_pieces); ++piece) {
        SCOPED_TRACE(ship.catalog.set_pieces[piece].id);
        audit({.seed = 1U + piece, .stage_index = 1 + piece % 5, .route = {.set_piece = piece}}, piece % 3 == 1);
    }
    EXPECT_TRUE(took_high_road);
}

TEST_P(ShipSightIn, AllOfItShowsInTimeWithReducedMotion) {
    state.change_settings({.comfort = {.reduced_motion = true}});
    audit({.seed = 7, .stage_index = 3}, false);
}

INSTANTIATE_TEST_SUITE_P(WideAndUpright, ShipSightIn, testing::Values(16.0f / 9, 390.0f / 844));

}  // namespace
}  // namespace present
