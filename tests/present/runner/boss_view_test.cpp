// Bosses are judged by the draw list of every tick of a real encounter.
#include <set>

#include "engine/gfx/skinned.hpp"
#include "present/runner/boss/finales.hpp"
#include "present/runner/boss/shedding.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

using BossAct = runner::Encounter::Act;

class BossOnScreen : public Staged, public testing::WithParamInterface<int> {
protected:
    using Inspector = std::function<void(const gfx::DrawList&, const Playhead&)>;

    /// Shows `inspect` each tick of the stage's encounter. The view hears of time passing at `ambient_rate`.
    void watch(const runner::RunSetup& setup, const Inspector& inspect, float ambient_rate = 1) {
        services.autopilot = referee::Skill::perfect;
        RunDriver driver(services, setup);
        BossView& view = watched.emplace(driver.playhead(), bus, false);
        driver.begin();
        while (driver.run().phase() != runner::Phase::stage_clear && !driver.run().summary().caught) {
            driver.advance(core::tick_seconds);
            view.update(ambient_rate * static_cast<float>(core::tick_seconds));
            gfx::DrawList list(glyphs);
            view.draw(list);
            if (!list.meshes.empty()) {
                inspect(list, driver.playhead());
            }
        }
        watched.reset();
    }

    /// The same for the figure alone, without the parts that are flying off it, on one tick in `every`.
    void watch_figure(const runner::RunSetup& setup, const Inspector& inspect, int every = 1) {
        const auto figure = make_boss_figure(rules.catalog.bosses[GetParam() - 1].look);
        watch(setup, [&](const gfx::DrawList&, const Playhead& playhead) {
            if (playhead.run.tick() % every != 0) {
                return;
            }
            BossPose pose = watched->pose();
            pose.shedding = 1;
            gfx::DrawList list(glyphs);
            figure->draw(list, pose);
            inspect(list, playhead);
        });
    }

    /// Returns the acts that it was seen in.
    std::set<BossAct> expect_inside_envelope(const runner::RunSetup& setup) {
        DrawnBounds ever;
        DrawnBounds entering;
        gfx::vec3 largest{0};
        std::set<BossAct> acts;
        watch_figure(setup, [&](const gfx::DrawList& list, const Playhead& playhead) {
            const BossAct act = playhead.run.encounter()->act();
            DrawnBounds now;
            now.include(list);
            ever = {glm::min(ever.low, now.low), glm::max(ever.high, now.high)};
            if (act == BossAct::entrance) {
                entering = ever;
            }
            // It may trail toward the far end as it comes and goes.
            const bool trails = act == BossAct::entrance || act == BossAct::retreat;
            largest = glm::max(largest, now.size() * gfx::vec3(1, 1, trails ? 0 : 1));
            gfx::DrawList whole(glyphs);
            watched->draw(whole);
            EXPECT_LE(draw_calls_in(whole), 40);
            acts.insert(act);
        });
        EXPECT_GE(entering.low.x, -3.5);
        EXPECT_LE(entering.high.x, 3.5);
        EXPECT_GE(ever.low.y, 1.6);
        EXPECT_LE(ever.high.y, 6.1);
        EXPECT_LE(ever.high.z, rules.tuning.boss_z + 3);
        EXPECT_LE(largest.x, 7);
        EXPECT_LE(largest.z, 3);
        return acts;
    }

    static runner::RunSetup first_meeting() { return {.seed = 1, .stage_index = GetParam()}; }

    static runner::RunSetup at_the_boss() { return {.seed = 1, .stage_index = GetParam(), .at_boss = true}; }

    /// How many of its bones are big enough to see at this health, long after the hit.
    int parts_at(float health) {
        gfx::DrawList list(glyphs);
        make_boss_figure(rules.catalog.bosses[GetParam() - 1].look)->draw(list, {.health = health});
        int parts = 0;
        for (const gfx::MeshDraw& draw : list.meshes) {
            parts += static_cast<int>(std::ranges::count_if(
                draw.bones, [](const glm::mat4& bone) { return glm::length(gfx::vec3(bone[0])) > 0.1f; }));
        }
        return parts;
    }

    std::optional<BossView> watched;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_P(BossOnScreen, StaysInItsEnvelopeFromFullEntranceToDefeat) {
    EXPECT_THAT(expect_inside_envelope(first_meeting()),
                testing::ElementsAre(BossAct::entrance, BossAct::fight, BossAct::defeat));
}

TEST_P(BossOnScreen, StaysInItsEnvelopeFromShortEntranceToRetreat) {
    rules.tuning.boss_timeout_seconds = core::Duration(4);
    runner::Checkpoint retry{.seed = 2, .stage_index = GetParam()};
    retry.bosses.met = ~decltype(retry.bosses.met){};
    EXPECT_THAT(expect_inside_envelope({.checkpoint = retry}),
                testing::ElementsAre(BossAct::entrance, BossAct::fight, BossAct::retreat));
}

TEST_P(BossOnScreen, StaysInItsEnvelopeThroughAShortDefeat) {
    rules.tuning.boss_hp_scale = 0.1;
    runner::Checkpoint rematch{.seed = 2, .stage_index = GetParam()};
    rematch.bosses = {~std::uint64_t{0}, ~std::uint64_t{0}};
    EXPECT_THAT(expect_inside_envelope({.checkpoint = rematch}), testing::Contains(BossAct::defeat));
}

TEST_P(BossOnScreen, SwaysByItsAmplitudeToEachSideAndDiesInTheMiddle) {
    float leftmost = 0;
    float rightmost = 0;
    float last = 0;
    watch({.seed = 1, .stage_index = GetParam(), .at_boss = true}, [&](const gfx::DrawList& list, const Playhead&) {
        // Each figure begins with a part at its middle.
        last = list.meshes.front().place.origin().x;
        leftmost = std::min(leftmost, last);
        rightmost = std::max(rightmost, last);
    });
    // That part may lead or trail a little.
    EXPECT_NEAR(leftmost, -rules.tuning.boss_sway_amplitude, 0.6);
    EXPECT_NEAR(rightmost, rules.tuning.boss_sway_amplitude, 0.6);
    EXPECT_NEAR(last, 0, 0.2);
}

TEST_P(BossOnScreen, FillsAQuarterOfTheWidthForTheWholeFight) {
    float narrowest = 1;
    float sum = 0;
    float frames = 0;
    watch_figure(
        at_the_boss(),
        [&](const gfx::DrawList& list, const Playhead& playhead) {
            if (playhead.run.encounter()->act() == BossAct::fight) {
                DrawnBounds pictured;
                pictured.include(list, CameraRig(playhead, bus).camera().view_projection(16.0f / 9));
                narrowest = std::min(narrowest, pictured.size().x / 2);
                sum += pictured.size().x / 2;
                ++frames;
            }
        },
        11);
    EXPECT_GT(narrowest, 0.22);
    EXPECT_GT(sum / frames, 0.245);
}

TEST_P(BossOnScreen, FightsInsideThePictureAndClearOfItsPanel) {
    for (const glm::ivec2 size : {glm::ivec2(1280, 720), glm::ivec2(390, 844), glm::ivec2(360, 640)}) {
        const ui::Grid grid(size);
        const float aspect = gfx::share(size.x, size.y);
        DrawnBounds pictured;
        watch_figure(
            at_the_boss(),
            [&](const gfx::DrawList& list, const Playhead& playhead) {
                if (playhead.run.encounter()->act() == BossAct::fight) {
                    pictured.include(list, CameraRig(playhead, bus).camera(aspect).view_projection(aspect));
                }
            },
            31);
        gfx::DrawList overlay(glyphs);
        const ui::Rect panel = hud_layout(ui::Canvas(overlay, grid, {})).boss_bar;
        EXPECT_GT(pictured.low.x, -1) << size.x;
        EXPECT_LT(pictured.high.x, 1) << size.x;
        EXPECT_GT(grid.bounds().at(0, (1 - pictured.high.y) / 2).y, panel.bottom()) << size.x;
    }
}

TEST_P(BossOnScreen, HasFewerPartsWithEachFifthOfItsHealthThatItLoses) {
    for (int fifths = 5; fifths > 0; --fifths) {
        EXPECT_LT(parts_at(gfx::share(fifths - 1, 5)), parts_at(gfx::share(fifths, 5))) << fifths;
    }
}

TEST_P(BossOnScreen, ThrowsItsDebrisWideAndNeverDownToTheLanes) {
    DrawnBounds ever;
    float widest = 0;
    watch(at_the_boss(), [&](const gfx::DrawList& list, const Playhead& playhead) {
        if (playhead.run.tick() % 13 != 0) {
            return;
        }
        DrawnBounds now;
        now.include(list);
        ever = {glm::min(ever.low, now.low), glm::max(ever.high, now.high)};
        widest = std::max(widest, now.size().x);
    });
    EXPECT_GT(widest, 9);
    EXPECT_GE(ever.low.y, 1.6);
    EXPECT_LE(ever.high.z, rules.tuning.boss_z + 3);
}

TEST_P(BossOnScreen, BrightensWhenHitWithNoCoatOfWhiteToHideItsShape) {
    float brightest = 0;
    float thickest_coat = 0;
    watch(at_the_boss(), [&](const gfx::DrawList& list, const Playhead& playhead) {
        if (playhead.run.encounter()->act() == BossAct::fight) {
            brightest = std::max(brightest, list.meshes.front().material.tint.r);
            thickest_coat = std::max(thickest_coat, list.meshes.front().material.flash.a);
        }
    });
    EXPECT_GT(brightest, 1.3);
    EXPECT_EQ(thickest_coat, 0);
}

TEST_P(BossOnScreen, IsWholeBetweenTheLetterboxBarsForTheLastOfItsDeath) {
    constexpr float clear_of_bars = 1 - 2 * 56.0f / 720;
    rules.tuning.boss_hp_scale = 0.1;
    DrawnBounds pictured;
    DrawnBounds upright;
    watch_figure(at_the_boss(), [&](const gfx::DrawList& list, const Playhead& playhead) {
        if (death_progress(playhead) > 0.6f && death_progress(playhead) < 0.8f) {
            pictured.include(list, CameraRig(playhead, bus).camera().view_projection(16.0f / 9));
            upright.include(list, CameraRig(playhead, bus).camera(9.0f / 16).view_projection(9.0f / 16));
        }
    });
    EXPECT_GT(pictured.low.y, -clear_of_bars);
    EXPECT_LT(pictured.high.y, clear_of_bars);
    EXPECT_GT(pictured.size().y, 0.8);
    EXPECT_GT(upright.low.x, -1);
    EXPECT_LT(upright.high.x, 1);
}

TEST_P(BossOnScreen, PosesItsEntranceFromProgressAloneWhateverTheClockDoes) {
    rules.tuning.boss_timeout_seconds = core::Duration(0.1);
    const auto film = [&](float ambient_rate) {
        std::vector<glm::mat4> poses;
        const auto record = [&](const gfx::DrawList& list, const Playhead& playhead) {
            for (const gfx::MeshDraw& draw : list.meshes) {
                if (playhead.run.encounter()->act() == BossAct::entrance) {
                    poses.push_back(draw.place.matrix);
                    poses.insert(poses.end(), draw.bones.begin(), draw.bones.end());
                }
            }
        };
        watch({.checkpoint = runner::Checkpoint{.stage_index = GetParam()}}, record, ambient_rate);
        return poses;
    };
    const std::vector<glm::mat4> at_full_speed = film(1);
    EXPECT_FALSE(at_full_speed.empty());
    EXPECT_TRUE(at_full_speed == film(0.05f));
}

TEST_P(BossOnScreen, IsWhatTheCameraAimsAtUnderItsTitle) {
    rules.tuning.boss_timeout_seconds = core::Duration(0.1);
    int frames = 0;
    const auto expect_aimed_at = [&](const gfx::DrawList& list, const Playhead& playhead) {
        const float progress = playhead.cinematic_progress();
        if (playhead.cinematic_mode() != runner::CinematicMode::intro_full || progress < 0.40f || progress > 0.66f) {
            return;
        }
        DrawnBounds drawn;
        drawn.include(list);
        const gfx::vec3 aim = CameraRig(playhead, bus).camera().target;
        EXPECT_THAT(aim.x, testing::AllOf(testing::Gt(drawn.low.x), testing::Lt(drawn.high.x)));
        EXPECT_THAT(aim.y, testing::AllOf(testing::Gt(drawn.low.y), testing::Lt(drawn.high.y)));
        ++frames;
    };
    watch({.seed = 1, .stage_index = GetParam(), .at_boss = true}, expect_aimed_at);
    EXPECT_NEAR(frames, 0.26 * 300, 2);
}

TEST_P(BossOnScreen, LoomsWholeBetweenTheLetterboxBarsUnderItsTitle) {
    constexpr float clear_of_bars = 1 - 2 * 56.0f / 720;
    rules.tuning.boss_timeout_seconds = core::Duration(0.1);
    DrawnBounds pictured;
    DrawnBounds upright;
    const auto picture = [&](const gfx::DrawList& list, const Playhead& playhead) {
        if (playhead.cinematic_progress() >= 0.40f && playhead.cinematic_progress() <= 0.66f) {
            pictured.include(list, CameraRig(playhead, bus).camera().view_projection(4.0f / 3));
            upright.include(list, CameraRig(playhead, bus).camera(9.0f / 16).view_projection(9.0f / 16));
        }
    };
    watch({.seed = 1, .stage_index = GetParam(), .at_boss = true}, picture);
    EXPECT_GT(pictured.low.x, -1);
    EXPECT_LT(pictured.high.x, 1);
    EXPECT_GT(pictured.low.y, -clear_of_bars);
    EXPECT_LT(pictured.high.y, clear_of_bars);
    EXPECT_GT(pictured.size().x, 1) << "it fills under half of the width";
    EXPECT_GT(upright.low.x, -1);
    EXPECT_LT(upright.high.x, 1);
    EXPECT_GT(upright.size().x, 1.1);
}

TEST_P(BossOnScreen, IsWholeAgainAfterASeekBackToItsEntrance) {
    services.autopilot = referee::Skill::perfect;
    RunDriver driver(services, {.seed = 1, .stage_index = GetParam(), .at_boss = true});
    while (driver.run().tick() < 200) {
        driver.advance(core::tick_seconds);
    }
    const Playhead entrance = driver.playhead();
    Playhead shown = entrance;
    BossView view(shown, bus, false);
    const auto bounds = [&] {
        gfx::DrawList list(glyphs);
        view.draw(list);
        DrawnBounds drawn;
        drawn.include(list);
        return std::tuple(drawn.low, drawn.high, list.meshes.size());
    };
    const auto whole = bounds();

    while (driver.run().encounter()->phase() < 3 && driver.run().encounter()->act() != BossAct::retreat) {
        driver.advance(core::tick_seconds);
    }
    shown = driver.playhead();
    view.update(3);
    shown = entrance;
    bus.publish(PlayheadCut{&shown.run});
    EXPECT_TRUE(bounds() == whole);
}

TEST_P(BossOnScreen, WithNoFigureIsALabelledBox) {
    rules.tuning.boss_timeout_seconds = core::Duration(0.1);
    rules.catalog.bosses[GetParam() - 1].look.model = "";
    int frames = 0;
    watch({.checkpoint = runner::Checkpoint{.stage_index = GetParam()}}, [&](const auto& list, const auto&) {
        frames += list.meshes.size() == 1 && !list.labels.vertices().empty() ? 1 : -1000;
    });
    EXPECT_GT(frames, 0);
}

TEST_P(BossOnScreen, IsMeasuredAsIfEveryVertexWereSkinned) {
    gfx::DrawList list(glyphs);
    make_boss_figure(rules.catalog.bosses[GetParam() - 1].look)->draw(list, {.lean = 0.5f, .time = 1, .phase = 3});
    DrawnBounds slowly;
    for (const gfx::MeshDraw& draw : list.meshes) {
        for (std::size_t index = 0; index < draw.mesh->vertices.size(); ++index) {
            const gfx::vec3 rest = draw.mesh->vertices[index].position;
            const gfx::vec3 point =
                draw.place * (draw.bones.empty() ? rest : gfx::skinned(rest, draw.mesh->skin[index], draw.bones));
            slowly = {glm::min(slowly.low, point), glm::max(slowly.high, point)};
        }
    }
    DrawnBounds quickly;
    quickly.include(list);
    EXPECT_LT(glm::distance(quickly.low, slowly.low), 1e-4);
    EXPECT_LT(glm::distance(quickly.high, slowly.high), 1e-4);
}

TEST_P(BossOnScreen, EndsOnABurstOfItsOwnThatLeavesNothingBehind) {
    const Finales finales;
    const auto drawn = [&](int boss, float share) {
        gfx::DrawList list(glyphs);
        finales.draw(list, rules.catalog.bosses[boss % 3].look, {{0, 4, -20}, share});
        return std::pair(!list.meshes.empty(), !list.sprites.vertices().empty());
    };
    constexpr std::pair nothing(false, false);
    EXPECT_EQ(drawn(GetParam(), 0), nothing);
    EXPECT_NE(drawn(GetParam(), 0.5f), nothing);
    EXPECT_NE(drawn(GetParam(), 0.5f), drawn(GetParam() + 1, 0.5f));
    EXPECT_EQ(drawn(GetParam(), 1), nothing);
}

INSTANTIATE_TEST_SUITE_P(Stage, BossOnScreen, testing::Values(1, 2, 3));

TEST(Shedding, APartFliesOnlyAfterTheHitThatTookItAndThenStaysGone) {
    const gfx::Transform seat = gfx::at({1, 0, 0});
    const auto place = [&](const BossPose& pose) { return shed_from(seat, {.lost_at = 0.5f}, pose); };
    const auto size = [&](const BossPose& pose) { return glm::length(gfx::vec3(place(pose).matrix[0])); };
    EXPECT_TRUE(place({.health = 0.6f, .shedding = 0.5f}).matrix == seat.matrix);
    EXPECT_GT(place({.health = 0.4f, .health_before = 0.6f, .shedding = 0.5f}).origin().x, 3);
    EXPECT_NEAR(size({.health = 0.4f, .health_before = 0.6f, .shedding = 0.5f}), 1, 1e-4);
    EXPECT_LT(size({.health = 0.4f, .health_before = 0.6f, .shedding = 1}), 0.01);
    EXPECT_LT(size({.health = 0.2f, .health_before = 0.4f, .shedding = 0.5f}), 0.01);
}

}  // namespace
}  // namespace present
