// Which place is drawn is told by its fog, which no two shipped places share.
#include "present/runner/world/itinerary.hpp"

#include "present/runner/staging.hpp"

namespace present {
namespace {

class Journey : public Staged {
protected:
    Journey() { services.autopilot = referee::Skill::perfect; }

    std::string place_with(const gfx::Atmosphere& air) const {
        const auto found =
            std::ranges::find(rules.catalog.places, air.fog, [](const auto& place) { return place->light.fog; });
        return found == rules.catalog.places.end() ? "" : (*found)->id;
    }

    /// The place that the camera is in, and any that it sees through a doorway.
    template <class View>
    std::pair<std::string, std::string> places_in(const View& draw) {
        gfx::DrawList list(glyphs);
        draw(list);
        return {place_with(list.atmosphere), list.portal ? place_with(list.portal->air) : ""};
    }

    std::pair<std::string, std::string> places_shown(const Scene& scene) {
        return places_in([&](gfx::DrawList& list) { scene.draw_world(list); });
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(Journey, EveryPlaceAndArenaIsEnteredThroughADoorwayThatShowedItForASecond) {
    RunnerScene scene(services, {.seed = 1});
    const runner::Run& run = scene.run();
    std::vector<std::string> entered{"trunk"};
    std::map<std::string, int> glimpses;
    while (entered.size() < 13 && run.tick() < core::to_ticks(1200)) {
        play_for(scene, 0.25);
        const auto [here, beyond] = places_shown(scene);
        ++glimpses[beyond];
        if (here != entered.back()) {
            EXPECT_GE(std::exchange(glimpses[here], 0), 4) << here;
            entered.push_back(here);
        }
        if (run.encounter()) {
            EXPECT_EQ(here, run.stage_boss().look.arena);
        }
    }
    EXPECT_THAT(entered, testing::ElementsAre("trunk", "test_chamber", "server_hall", "merge_grove", "hull",
                                              "machine_room", "pipeline", "test_chamber", "legacy_vault", "merge_grove",
                                              "cloud", "machine_room", "trunk"));
}

TEST_F(Journey, APracticeFightOpensInItsArena) {
    const RunnerScene scene(services, {.seed = 1, .stage_index = 2, .at_boss = true});
    EXPECT_EQ(places_shown(scene), std::pair(std::string("merge_grove"), std::string()));
}

TEST_F(Journey, ASeekLandsInThePlaceOfThatMoment) {
    runner::Events ignored;
    Playhead playhead(runner::Run(rules, {.stage_index = 3, .at_boss = true}, ignored));
    CorridorView corridor(2, runner::stage_place(rules.catalog, 1));
    Itinerary itinerary(playhead, bus, corridor);
    const auto draw = [&](gfx::DrawList& list) { corridor.draw(list); };
    EXPECT_EQ(places_in(draw).first, "machine_room");
    playhead.run = runner::Run(rules, {.stage_index = 3}, ignored);
    bus.publish(PlayheadCut{&playhead.run});
    itinerary.update();
    EXPECT_EQ(places_in(draw).first, "hull");
}

TEST_F(Journey, ASeekToTheEndOfAClearedStageFindsItsDoorwayAtHand) {
    RunnerScene scene(services, {.seed = 1, .at_boss = true});
    play_until(scene, [&] {
        return scene.run().phase() == runner::Phase::stage_clear &&
               scene.run().stage().phase_clock > core::to_ticks(2.5);
    });
    const Playhead playhead(scene.run());
    CorridorView corridor(2, runner::stage_place(rules.catalog, 1));
    Itinerary(playhead, bus, corridor).update();
    corridor.update(20, 0);
    EXPECT_EQ(places_in([&](gfx::DrawList& list) { corridor.draw(list); }).first, "server_hall");
}

TEST_F(Journey, StagesTooShortForTheirDoorwaysStillReachEachArena) {
    rules.tuning.stage_base_distance = 20;
    rules.tuning.stage_distance_step = 0;
    RunnerScene scene(services, {.seed = 1});
    for (int stage = 1; stage <= 3; ++stage) {
        play_until(scene, [&] { return scene.run().stage().index == stage && scene.run().encounter(); });
        EXPECT_EQ(places_shown(scene).first, scene.run().stage_boss().look.arena);
    }
}

TEST_F(Journey, WithReducedMotionTheTrackDoesNotWind) {
    CorridorView corridor(2, runner::stage_place(rules.catalog, 3));
    for (const bool calm : {false, true}) {
        corridor.set_calm(calm);
        corridor.update(100, 30);
        gfx::DrawList list(glyphs);
        corridor.draw(list);
        EXPECT_EQ(std::abs(list.bend.by.x) < 0.01, calm);
    }
}

}  // namespace
}  // namespace present
