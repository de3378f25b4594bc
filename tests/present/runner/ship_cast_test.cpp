// Hoppy, the hound, Fetch and the camera on Ship It's decks and in its handlings, judged by the draw list.
#include <map>

#include "present/art/cast/hoppy_gear.hpp"
#include "present/art/rigs/folk_rigs.hpp"
#include "present/runner/filmed_run.hpp"
#include "present/runner/sightlines.hpp"

namespace present {
namespace {

runner::DeckDef deck_across_the_track(double from, double until, double near_height, double far_height) {
    return {.lane_span = runner::lane_count,
            .from = core::Duration(from),
            .until = core::Duration(until),
            .near_height = near_height,
            .far_height = far_height};
}

/// Every chunk is the same empty course, which needs no presses.
class ShipCast : public Staged {
protected:
    static constexpr double frame = 1.0 / 410;  // Several frames in the shortest stance, and none on a tick.

    /// How planted feet behaved on one kind of ground.
    struct Grip {
        float slipped = 0;
        float travelled = 0;
    };

    ShipCast() {
        services.rulesets = runner::Rulesets(rules, {}, &ship);
        ship.tuning.max_hp = 99;
        for (runner::ChunkDef& chunk : ship.catalog.chunks) {
            chunk.rows.clear();
            chunk.trails.clear();
            chunk.pickups.clear();
            chunk.decks.clear();
        }
    }

    /// Up a ramp, along a rack, down half way, and off the end.
    void lay_hill(double speed) {
        for (runner::ChunkDef& chunk : ship.catalog.chunks) {
            chunk.length = core::to_ticks(4);
            chunk.decks = {deck_across_the_track(0.2, 1, 0, 2.4), deck_across_the_track(1, 2.2, 2.4, 2.4),
                           deck_across_the_track(2.2, 3.4, 2.4, 1.2)};
            for (runner::DeckDef& deck : chunk.decks) {
                deck.speed = speed;
            }
        }
    }

    void give(runner::Trait trait) {
        ship.catalog.debts.push_back({.severity = 1});
        ship.catalog.debts.back().traits.add(trait, 1);
    }

    void start(const runner::RunSetup& setup = {.seed = 1, .stage_index = 3}) {
        world.reset();
        driver.emplace(services, RunRequest(opening(runner::Mode::ship, setup)));
        world.emplace(driver->playhead(), bus, false, art::Scarf{});
    }

    void start_in(const runner::Handling& handling) {
        ship.tuning.gates_before_set_piece = 0;
        ship.catalog.set_pieces[0].handling = handling;
        start({.seed = 1, .route = {.set_piece = 0}});
        ASSERT_TRUE(play_to([&] { return run().ship()->set_piece != nullptr; }));
        play(1);
    }

    void step(double seconds) {
        driver->advance(seconds);
        world->camera.update(static_cast<float>(seconds));
        world->chase.update(static_cast<float>(seconds));
    }

    void play(double seconds) {
        for (core::Ticks left = core::to_ticks(seconds); left > 0; --left) {
            step(core::tick_seconds);
        }
    }

    bool play_to(const std::function<bool()>& reached) {
        for (core::Ticks left = core::to_ticks(200); left > 0 && !reached(); --left) {
            step(core::tick_seconds);
        }
        return reached();
    }

    const runner::Run& run() const { return driver->run(); }

    /// Nothing if it is not drawn.
    std::optional<gfx::MeshDraw> figure(const anim::Rig& rig) {
        gfx::DrawList list(glyphs);
        world->chase.draw(list);
        const auto found = std::ranges::find(list.meshes, rig.skeleton.size(),
                                             [](const gfx::MeshDraw& draw) { return std::ssize(draw.bones); });
        return found == list.meshes.end() ? std::nullopt : std::optional(*found);
    }

    static gfx::vec3 bone_of(const gfx::MeshDraw& draw, const anim::Rig& rig, std::string_view name) {
        const int bone = rig.skeleton.find(name);
        return draw.place * (gfx::Transform{draw.bones[bone]} * rig.skeleton[bone].rest);
    }

    /// The rules' deck beneath a point on screen, or null, and the point's place from that deck's near end and top.
    std::pair<const runner::Deck*, gfx::vec3> on_deck(gfx::vec3 point) const {
        for (const runner::Deck& deck : run().track().decks) {
            const double behind = driver->playhead().z_of(deck.near_z, deck.speed) - point.z;
            if (deck.covers(deck.near_z - behind)) {
                return {&deck, {point.x, point.y - deck.height_at(deck.near_z - behind), behind}};
            }
        }
        return {nullptr, point};
    }

    /// By the deck's slope: -1, 0 or 1. No toe may be inside a deck.
    std::map<int, Grip> grip_of(const anim::Rig& rig, const std::vector<std::string_view>& toes, float deepest) {
        constexpr float touching = 2e-5f;
        std::map<std::string_view, std::pair<int, gfx::vec3>> last;
        std::map<int, Grip> grips;
        float lowest = 0;
        for (int count = 0; count < 12 / frame; ++count) {
            step(frame);
            const std::optional<gfx::MeshDraw> draw = figure(rig);
            for (const std::string_view toe : toes) {
                const auto [deck, to] = on_deck(bone_of(draw.value(), rig, toe));
                const auto [id, from] = std::exchange(last[toe], {deck == nullptr ? 0 : deck->id, to});
                lowest = std::min(lowest, to.y);
                if (deck != nullptr && deck->id == id && std::abs(from.y) < touching && std::abs(to.y) < touching) {
                    const double rise = deck->far_height - deck->near_height;
                    Grip& grip = grips[(rise > 0 ? 1 : 0) - (rise < 0 ? 1 : 0)];
                    grip.slipped += glm::distance(from, to);
                    grip.travelled += static_cast<float>((run().pace().speed() + deck->speed) * frame);
                }
            }
        }
        EXPECT_GT(lowest, -deepest);
        return grips;
    }

    static void expect_no_slip(const std::map<int, Grip>& grips) {
        EXPECT_EQ(grips.size(), 3) << "up, along and down";
        for (const auto& [slope, grip] : grips) {
            EXPECT_GT(grip.travelled, 1) << slope;
            EXPECT_LE(grip.slipped / grip.travelled, 0.002) << slope;
        }
    }

    struct Views {
        Views(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf)
            : camera(playhead, bus), chase(playhead, bus, graybox, scarf) {}

        CameraRig camera;
        ChaseView chase;
    };

    runner::Rulebook ship = support::ship_rules();
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    std::optional<RunDriver> driver;
    std::optional<Views> world;
};

TEST_F(ShipCast, HoppysPlantedToesHoldStillOnRampsRacksAndMovingDecks) {
    for (const double speed : {0.0, 8.0}) {
        SCOPED_TRACE(speed);
        lay_hill(speed);
        start();
        expect_no_slip(grip_of(art::hoppy_rig(), {"ToeL", "ToeR"}, 0.03f));
    }
}

TEST_F(ShipCast, FetchsPlantedPawsHoldStillOnRampsRacksAndMovingDecks) {
    give(runner::Trait::companion);
    for (const double speed : {0.0, 8.0}) {
        SCOPED_TRACE(speed);
        lay_hill(speed);
        start();
        // He is fitted to the slope beneath his middle, and his nose meets a ramp first.
        expect_no_slip(grip_of(art::terrier_rig(), {"ToeL", "ToeR", "FingerL", "FingerR"}, 0.08f));
    }
}

TEST_F(ShipCast, FetchComesOnlyWithHisPerkAndClearsAWallInHisLane) {
    const anim::Rig rig = art::terrier_rig();
    start();
    EXPECT_FALSE(figure(rig));

    give(runner::Trait::companion);
    const int wall = support::hazard_index(ship.catalog, "nitpick_wall");
    for (runner::ChunkDef& chunk : ship.catalog.chunks) {
        chunk.rows = {{core::Duration(0.2), {{wall, 0}, {wall, 2}}}};
    }
    start();
    int frames_over_it = 0;
    for (int count = 0; count < 8 / frame; ++count) {
        step(frame);
        const gfx::vec3 paw = bone_of(figure(rig).value(), rig, "FingerL");
        for (const runner::Hazard& hazard : run().track().hazards) {
            if (std::abs(driver->playhead().place_of(hazard).z - paw.z) < hazard.depth() / 2) {
                ++frames_over_it;
                ASSERT_GT(paw.y, hazard.shape->top);
            }
        }
    }
    EXPECT_GT(frames_over_it, 10);
}

TEST_F(ShipCast, TheHoundRunsOverDecksAndNotThroughThem) {
    lay_hill(0);
    const int wall = support::hazard_index(ship.catalog, "nitpick_wall");
    for (runner::ChunkDef& chunk : ship.catalog.chunks) {
        chunk.rows = {{core::Duration(0.1), {{wall, runner::middle_lane}}}};
    }
    start();
    float highest = 0;
    for (int tick = 0; tick < core::to_ticks(12); ++tick) {
        step(core::tick_seconds);
        if (const auto hound = figure(art::hound_rig())) {
            const gfx::vec3 hips = bone_of(*hound, art::hound_rig(), "Hips");
            ASSERT_GT(on_deck(hips).second.y, 0.3) << tick;
            highest = std::max(highest, hips.y);
        }
    }
    EXPECT_GT(highest, 2.4);
}

TEST_F(ShipCast, TheCameraClimbsWithHoppyBeneathTheRoofAndKeepsHoppyInThePicture) {
    lay_hill(0);
    start();
    for (int tick = 0; tick < core::to_ticks(12); ++tick) {
        if (tick % 100 == 0) {
            driver->press({{input::Action::jump}});
        }
        const gfx::vec3 before = world->camera.camera().position;
        step(core::tick_seconds);
        ASSERT_LT(glm::distance(world->camera.camera().position, before), 0.25) << tick;
        for (const float aspect : {16.0f / 9, 390.0f / 844}) {
            gfx::DrawList list(glyphs);
            list.camera = world->camera.camera(aspect);
            ASSERT_THAT(list.camera.position.y, testing::AllOf(testing::Gt(3.2), testing::Lt(6.7))) << tick;
            const Sightlines lines(list, aspect, draws_hoppy);
            const gfx::vec3 feet = driver->playhead().hero();
            ASSERT_TRUE(lines.on_screen(feet) && lines.on_screen(feet + gfx::vec3(0, 1.8, 0))) << tick << " " << aspect;
        }
    }
}

TEST_F(ShipCast, AWrapIsNeverShownPartOfTheWayAcross) {
    start_in({.steering = runner::Steering::wrap});
    for (const double x : {2.0, -2.0, 0.0}) {
        const double from = run().player().x();
        driver->press({{input::Action::lane_right}});
        for (int count = 0; count < 60; ++count) {
            step(frame);
            const gfx::vec3 hips = bone_of(figure(art::hoppy_rig()).value(), art::hoppy_rig(), "Hips");
            ASSERT_LT(std::min(std::abs(hips.x - from), std::abs(hips.x - x)), 0.2);
        }
        EXPECT_EQ(run().player().x(), x);
    }
}

TEST_F(ShipCast, OnTheBoardHoppysFeetStayPutWhileTheTrackGoesBy) {
    start_in({.steering = runner::Steering::hop});
    play(1);
    const gfx::MeshDraw first = figure(art::hoppy_rig()).value();
    play(1);
    for (const char* toe : {"ToeL", "ToeR"}) {
        const gfx::vec3 place = bone_of(figure(art::hoppy_rig()).value(), art::hoppy_rig(), toe);
        EXPECT_LT(glm::distance(place, bone_of(first, art::hoppy_rig(), toe)), 1e-3);
        EXPECT_NEAR(place.y, art::board_height, 1e-3);
    }
}

TEST_F(ShipCast, InLevelFlightHoppyIsNoTallerThanTheHurtbox) {
    start_in({.flying = true});
    const runner::Capsule body = run().player().hurtbox(run().tuning());
    for (int tick = 0; tick < 60; tick += 5) {
        play(5 * core::tick_seconds);
        const auto [low, high] = std::ranges::minmax(posed_vertices(figure(art::hoppy_rig()).value()), {},
                                                     [](gfx::vec3 point) { return point.y; });
        // The tips of the ears and the scarf may flick past it.
        EXPECT_LT(high.y, body.top + 0.15);
        EXPECT_GT(low.y, body.bottom - 0.05);
    }
}

TEST_F(ShipCast, AReleaseBrakesToRestWithNoHoundBehind) {
    services.autopilot = referee::Skill::expert;
    ship.tuning.boss_hp_scale = 0.05;
    start({.seed = 1, .stage_index = ship.tuning.stages_to_ship, .at_boss = true});
    ASSERT_TRUE(play_to([&] { return run().released(); }));
    double stride = 1;
    while (run().state() != runner::State::finished) {
        const double before = driver->playhead().scrolled();
        step(core::tick_seconds);
        stride = driver->playhead().scrolled() - before;
        ASSERT_GT(stride, -1e-3);
        ASSERT_FALSE(figure(art::hound_rig()));
    }
    EXPECT_LT(stride, 0.05 * run().pace().step_distance());
}

}  // namespace
}  // namespace present
