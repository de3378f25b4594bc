// Neither the picture's edges, nor Hoppy, nor the Deadline keep from a player what the referee assumes is seen.
// sight_audit.hpp gives the criterion.
#include <set>

#include "present/runner/filmed_run.hpp"
#include "present/runner/sight_audit.hpp"

namespace present {
namespace {

bool draws_the_cast(const gfx::MeshDraw& draw) {
    return draws_hoppy(draw) || draws_hound(draw);
}

void note_what_is_going_on(const runner::Run& run, std::set<std::string_view>& met) {
    const bool hunted = run.health().threat() > 0.85;
    const bool warned = !referee::look_at(run).warnings.empty();
    for (const auto& [name, going_on] : {std::pair("high threat", hunted),
                                         {"super jump", run.player().super_flight()},
                                         {"nitro", run.pace().nitro_left() > 0},
                                         {"fight", warned && !hunted},
                                         {"hunted in a fight", warned && hunted}}) {
        if (going_on) {
            met.insert(name);
        }
    }
}

class RefereesSight : public Staged {
protected:
    RefereesSight() { make_eventful(rules.tuning); }

    /// Looks at every third tick of a stage and its fight, up to the first miss. `spoil` may change each picture first.
    SightAudit audit(const runner::RunSetup& setup, bool hunted, float aspect,
                     const std::function<void(gfx::DrawList&)>& spoil = {}) {
        FilmedRun film(services, setup, hunted);
        SightAudit result;
        while (film.run().phase() != runner::Phase::stage_clear && film.run().tick() < core::to_ticks(65) &&
               result.missed().empty()) {
            film.play(3);
            if (!film.run().controls_enabled()) {
                continue;
            }
            gfx::DrawList list = film.picture(aspect);
            if (spoil) {
                spoil(list);
            }
            result.watch(film.playhead(), Sightlines(list, aspect, draws_the_cast));
            note_what_is_going_on(film.run(), met);
        }
        return result;
    }

    static void expect_fair(const SightAudit& result) {
        fmt::print("{} things shown in time, hidden for {:.1f} % of it\n", result.passed(), 100 * result.blind_share());
        EXPECT_THAT(result.missed(), testing::IsEmpty());
        EXPECT_GT(result.passed(), 40);
        EXPECT_LT(result.blind_share(), 0.01);
    }

    std::set<std::string_view> met;
};

class RefereesSightIn : public RefereesSight, public testing::WithParamInterface<float> {};

TEST_P(RefereesSightIn, AllOfItShowsInTimeThroughPursuitsSuperJumpsNitroAndFights) {
    expect_fair(audit({.seed = 1}, true, GetParam()));
    expect_fair(audit({.seed = 2, .stage_index = 5}, false, GetParam()));
    EXPECT_THAT(met, testing::UnorderedElementsAre("high threat", "super jump", "nitro", "fight", "hunted in a fight"));
}

TEST_P(RefereesSightIn, AllOfItShowsInTimeWithReducedMotion) {
    state.change_settings({.comfort = {.reduced_motion = true}});
    expect_fair(audit({.seed = 3, .stage_index = 3}, true, GetParam()));
}

INSTANTIATE_TEST_SUITE_P(WideAndUpright, RefereesSightIn, testing::Values(16.0f / 9, 390.0f / 844));

TEST_F(RefereesSight, ALowCameraFailsTheAudit) {
    const SightAudit result =
        audit({.seed = 1}, true, 16.0f / 9, [](gfx::DrawList& list) { list.camera.position.y = 1.2f; });
    fmt::print("{} things missed, hidden for {:.1f} % of it\n", result.missed().size(), 100 * result.blind_share());
    EXPECT_THAT(result.missed(), testing::Not(testing::IsEmpty()));
    EXPECT_GT(result.blind_share(), 0.01);
}

TEST(Sightlines, AreStoppedByChosenSolidsAndFollowTheBend) {
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    gfx::DrawList list(glyphs);
    list.camera = {{0, 0, 0}, {0, 0, -1}, 90};
    list.add(gfx::MeshBuilder().add(gfx::box({2, 2, 2}), {}).build(), gfx::at({0, 0, -10}));
    const auto lines = [&](bool chosen) { return Sightlines(list, 2, [=](const gfx::MeshDraw&) { return chosen; }); };
    EXPECT_FALSE(lines(true).sees({0, 0, -90}));
    EXPECT_TRUE(lines(true).sees({0, 0, -8})) << "it is in front of the box";
    EXPECT_TRUE(lines(false).sees({0, 0, -90}));
    EXPECT_FALSE(lines(false).sees({0, 0, 5})) << "it is behind the camera";
    EXPECT_FALSE(lines(false).sees({0, 11, -10})) << "it is above the picture";

    // The near face hides 10 m each way at 90 m.
    list.bend.by = {0, 11};
    EXPECT_TRUE(lines(true).sees({0, 0, -90}));
    list.bend.by = {0, 9};
    EXPECT_FALSE(lines(true).sees({0, 0, -90}));
    list.meshes.front().material.tint.a = 0.5f;
    EXPECT_TRUE(lines(true).sees({0, 0, -90}));
}

}  // namespace
}  // namespace present
