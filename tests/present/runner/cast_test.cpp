// Hoppy and the Deadline are judged here by the draw list alone, which is what reaches the screen.
#include <map>
#include <set>

#include "present/art/corridor/track.hpp"
#include "present/art/rigs/rigs.hpp"
#include "present/runner/sightlines.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class RunnerCast : public Staged {
protected:
    gfx::DrawList picture_of(const RunnerScene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        return list;
    }

    static gfx::MeshDraw figure_in(const gfx::DrawList& list, const anim::Rig& rig) {
        const auto found = std::ranges::find(list.meshes, rig.skeleton.size(),
                                             [](const gfx::MeshDraw& draw) { return std::ssize(draw.bones); });
        return list.meshes.at(found - list.meshes.begin());
    }

    static gfx::vec3 bone_in(const gfx::DrawList& list, const anim::Rig& rig, std::string_view name) {
        const gfx::MeshDraw draw = figure_in(list, rig);
        const int bone = rig.skeleton.find(name);
        return draw.place * (gfx::Transform{draw.bones[bone]} * rig.skeleton[bone].rest);
    }

    static float top_of(const std::vector<gfx::vec3>& points) {
        return std::ranges::max(points, {}, [](gfx::vec3 point) { return point.y; }).y;
    }

    /// So that a run with nobody at the controls is hunted for a long time before it is caught.
    void toughen_hoppy() { rules.tuning.max_hp = 9; }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(RunnerCast, HoppysPlantedToeHoldsStillAgainstTheDrawnFloor) {
    constexpr double frame = 1.0 / 410;  // Several frames in the shortest stance, and none on a tick.
    constexpr float touching = 2e-5f;
    services.autopilot = referee::Skill::perfect;
    for (const runner::RunSetup& setup :
         {runner::RunSetup{.seed = 1, .intro = runner::IntroMode::brief}, {.seed = 2, .stage_index = 9}}) {
        RunnerScene scene(services, setup);
        gfx::DrawList last = picture_of(scene);
        float slipped = 0;
        float travelled = 0;
        for (int count = 0; count < 12 / frame; ++count) {
            scene.update(frame);
            gfx::DrawList next = picture_of(scene);
            // The first mesh is always a section of the corridor.
            const float scroll =
                anim::wrap(next.meshes[0].place.origin().z - last.meshes[0].place.origin().z, art::bay_length);
            for (const char* toe : {"ToeL", "ToeR"}) {
                const gfx::vec3 from = bone_in(last, art::hoppy_rig(), toe);
                const gfx::vec3 to = bone_in(next, art::hoppy_rig(), toe);
                if (std::abs(from.y) < touching && std::abs(to.y) < touching) {
                    slipped += glm::distance(from + gfx::vec3(0, 0, scroll), to);
                    travelled += scroll;
                }
            }
            last = std::move(next);
        }
        EXPECT_GT(travelled, 10);
        EXPECT_LE(slipped / travelled, 0.002);
    }
}

TEST_F(RunnerCast, TheScarfNeverFliesAboveHoppysCrown) {
    services.autopilot = referee::Skill::perfect;
    const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
    const int head = skeleton.find("Head");
    const float crown = skeleton[head].rest.y + 0.398f;
    for (const int stage : {1, 3, 7}) {
        RunnerScene scene(services, {.seed = 1, .stage_index = stage});
        std::vector<gfx::vec3> cloth;
        for (int tick = 0; tick < core::to_ticks(3); ++tick) {
            scene.update(core::tick_seconds);
            const gfx::MeshDraw hoppy = figure_in(picture_of(scene), art::hoppy_rig());
            const gfx::Transform into_head{glm::inverse(hoppy.place.matrix * hoppy.bones[head])};
            const std::vector<gfx::vec3> points = posed_vertices(hoppy);
            for (std::size_t index = 0; index < points.size(); ++index) {
                if (skeleton[hoppy.mesh->skin[index].bones[0]].name.starts_with("Scarf")) {
                    cloth.push_back(into_head * points[index]);
                }
            }
        }
        ASSERT_FALSE(cloth.empty());
        EXPECT_LT(top_of(cloth), crown) << stage;
    }
}

TEST_F(RunnerCast, ARollKeepsEveryVertexBetweenTheFloorAndNinetyCentimetres) {
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().tick() > 30; });
    tap(scene, {input::Action::roll});
    play_until(scene, [&] { return scene.run().tick() > 34; });
    tap(scene, {input::Action::lane_left});
    int frames = 0;
    for (; scene.run().player().rolling(); ++frames) {
        const auto points = posed_vertices(figure_in(picture_of(scene), art::hoppy_rig()));
        EXPECT_THAT(top_of(points), testing::AllOf(testing::Gt(0.7), testing::Le(0.9)));
        EXPECT_GT(std::ranges::min(points, {}, [](gfx::vec3 point) { return point.y; }).y, -0.03);
        scene.update(core::tick_seconds);
    }
    EXPECT_GT(frames, 30);
}

TEST_F(RunnerCast, ARollIsUnderNinetyCentimetresFromItsFirstFrameAtAnyPointOfABound) {
    for (core::Ticks start = 30; start < 58; start += 2) {
        RunnerScene scene(services, {.seed = 1});
        play_until(scene, [&] { return scene.run().tick() > start; });
        tap(scene, {input::Action::roll});
        for (int frame = 0; frame < 5; ++frame) {
            scene.update(core::tick_seconds);
            EXPECT_LE(top_of(posed_vertices(figure_in(picture_of(scene), art::hoppy_rig()))), 0.9)
                << start << " " << frame;
        }
    }
}

TEST_F(RunnerCast, TheDeadlineLoomsInTheLowerThird) {
    toughen_hoppy();
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().health().threat() >= 0.7; });
    int checked = 0;
    for (int frames = 0; scene.run().health().pursued() && frames < 900; ++frames) {
        scene.update(core::tick_seconds);
        if (frames % 7 != 0 || scene.run().health().threat() < 0.7 || scene.run().summary().caught) {
            continue;
        }
        const gfx::DrawList list = picture_of(scene);
        const glm::mat4 view_projection = list.camera.view_projection(16.0f / 9);
        const auto points = posed_vertices(figure_in(list, art::hound_rig()));
        float highest = -1;
        for (const gfx::vec3 point : points) {
            const gfx::vec4 seen = view_projection * gfx::vec4(point, 1);
            highest = std::max(highest, seen.y / seen.w);
        }
        // The frame runs from -1 to 1.
        ASSERT_THAT(highest, testing::AllOf(testing::Gt(-0.75), testing::Lt(-1.0 / 3))) << frames;
        ++checked;
    }
    EXPECT_GE(checked, 10);
}

TEST_F(RunnerCast, TheDeadlinesPlantedPawsHoldStillAsItRunsCrabwiseAndChangesSides) {
    constexpr double frame = 1.0 / 410;
    constexpr float touching = 2e-5f;
    toughen_hoppy();
    RunDriver driver(services, {.seed = 1});
    ChaseView chase(driver.playhead(), bus, false, {});
    std::map<std::string_view, gfx::vec3> last;
    float slipped = 0;
    float travelled = 0;
    for (int count = 0; count < 14 / frame; ++count) {
        if (count % 400 == 0 && driver.run().health().pursued()) {
            driver.press({{driver.run().player().x() > 0 ? input::Action::lane_left : input::Action::lane_right}});
        }
        const double scrolled = driver.playhead().scrolled();
        driver.advance(frame);
        chase.update(static_cast<float>(frame));
        if (driver.run().health().threat() < 0.5) {
            continue;
        }
        const auto scroll = static_cast<float>(driver.playhead().scrolled() - scrolled);
        gfx::DrawList list(glyphs);
        chase.draw(list);
        for (const char* paw : {"ToeL", "ToeR", "FingerL", "FingerR"}) {
            const gfx::vec3 to = bone_in(list, art::hound_rig(), paw);
            const gfx::vec3 from = std::exchange(last.try_emplace(paw, 1).first->second, to);
            if (std::abs(from.y) < touching && std::abs(to.y) < touching) {
                slipped += glm::distance(from + gfx::vec3(0, 0, scroll), to);
                travelled += scroll;
            }
        }
    }
    EXPECT_GT(travelled, 10);
    EXPECT_LE(slipped / travelled, 0.002);
}

TEST_F(RunnerCast, TheDeadlineShowsFromNoseToTailInAPursuit) {
    toughen_hoppy();
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().health().threat() >= 0.7; });
    for (int frame = 0; frame < 20; ++frame) {
        const gfx::DrawList list = picture_of(scene);
        const Sightlines lines(list, 16.0f / 9, [](const gfx::MeshDraw&) { return false; });
        for (const char* bone : {"Jaw", "EarL", "EarR", "UpperArmL", "UpperArmR", "ThighL", "ThighR", "TailTip"}) {
            EXPECT_TRUE(lines.on_screen(bone_in(list, art::hound_rig(), bone))) << bone << " " << frame;
        }
        scene.update(core::tick_seconds);
    }
}

TEST_F(RunnerCast, TheDeadlineKeepsItsSizeAndClearsTheCameraThroughIntroPursuitAndCatch) {
    RunnerScene scene(services, {.seed = 1, .intro = runner::IntroMode::full});
    std::set<std::string_view> checked;
    while (!scene.game_over()) {
        ASSERT_LT(scene.run().tick(), core::to_ticks(60));
        scene.update(2 * core::tick_seconds);
        if (!scene.run().intro().playing() && scene.run().health().threat() < 0.5) {
            continue;
        }
        const gfx::DrawList list = picture_of(scene);
        const auto points = posed_vertices(figure_in(list, art::hound_rig()));
        const auto [left, right] = std::ranges::minmax(points, {}, [](gfx::vec3 point) { return point.x; });
        const auto from_camera = [&](gfx::vec3 point) { return glm::distance(point, list.camera.position); };
        ASSERT_LE(right.x - left.x, 6);
        ASSERT_LE(top_of(points), 2.6) << scene.run().ticks_since_caught();
        // Anything nearer would be cut open by the near plane.
        ASSERT_GT(from_camera(std::ranges::min(points, {}, from_camera)), 0.7) << scene.run().ticks_since_caught();
        const std::string_view in_play = scene.run().caught() ? "catch" : "pursuit";
        checked.insert(scene.run().intro().playing() ? "intro" : in_play);
    }
    EXPECT_THAT(checked, testing::UnorderedElementsAre("intro", "pursuit", "catch"));
}

TEST_F(RunnerCast, AnAuraIsDrawnCloseAboutHoppyOnlyWhileAPowerUpIsHeld) {
    services.autopilot = referee::Skill::perfect;
    RunDriver driver(services, {.seed = 1});
    AuraView auras(driver.playhead());
    const auto holds_any = [&] {
        using enum runner::PowerUp;
        return driver.run().player().super_flight() ||
               std::ranges::any_of(std::array{approve_shield, lgtm, nitro, super_jump, code_review},
                                   [&](runner::PowerUp kind) { return driver.run().effect(kind).active; });
    };
    int shown = 0;
    for (int second = 0; second < 120; ++second) {
        for (int tick = 0; tick < core::ticks_per_second; ++tick) {
            driver.advance(core::tick_seconds);
        }
        auras.update(1);
        gfx::DrawList list(glyphs);
        auras.draw(list);
        ASSERT_EQ(list.meshes.empty(), !holds_any());
        for (const gfx::MeshDraw& draw : list.meshes) {
            ++shown;
            for (const gfx::Vertex& vertex : draw.mesh->vertices) {
                ASSERT_LT(std::abs((draw.place * vertex.position).x - driver.playhead().hero().x), 1.01);
            }
        }
    }
    EXPECT_GT(shown, 0);
}

TEST_F(RunnerCast, APauseFreezesBoth) {
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().health().threat() > 0.6; });
    scene.interrupt();
    const gfx::DrawList before = picture_of(scene);
    scene.update(0.1);
    for (const anim::Rig* rig : {&art::hoppy_rig(), &art::hound_rig()}) {
        EXPECT_EQ(figure_in(picture_of(scene), *rig).bones, figure_in(before, *rig).bones);
    }
}

TEST_F(RunnerCast, FootstepsAreAnnouncedOnTheFloorButNotFromARoll) {
    std::vector<Footstep> steps;
    listeners.on<Footstep>([&](const Footstep& step) { steps.push_back(step); });
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return steps.size() >= 4; });
    for (const Footstep& step : steps) {
        EXPECT_EQ(step.creature, Footstep::Of::hoppy);
        EXPECT_EQ(step.position.y, 0);
        EXPECT_NEAR(step.speed, scene.run().pace().speed(), 1);
    }
    tap(scene, {input::Action::roll});
    play_until(scene, [&] { return scene.run().player().rolling(); });
    steps.clear();
    play_until(scene, [&] { return !scene.run().player().rolling(); });
    EXPECT_TRUE(steps.empty());
}

TEST_F(RunnerCast, HoppyRaisesAFistUnderTheTitle) {
    RunnerScene scene(services, {.seed = 1, .intro = runner::IntroMode::full});
    const auto fist_is_up = [&](core::Ticks tick) {
        play_until(scene, [&] { return scene.run().tick() >= tick; });
        const gfx::DrawList list = picture_of(scene);
        return bone_in(list, art::hoppy_rig(), "HandR").y > bone_in(list, art::hoppy_rig(), "Neck").y;
    };
    EXPECT_FALSE(fist_is_up(50));
    EXPECT_TRUE(fist_is_up(98));
    EXPECT_FALSE(fist_is_up(300));
}

TEST_F(RunnerCast, HoppyWeepsInTheCageAndNotBefore) {
    RunnerScene scene(services, {.seed = 1});
    // Tears are all that is blue on Hoppy.
    const auto weeps = [&] {
        return std::ranges::any_of(figure_in(picture_of(scene), art::hoppy_rig()).mesh->vertices,
                                   [](const gfx::Vertex& vertex) { return vertex.color.b > 2 * vertex.color.r; });
    };
    scene.update(core::tick_seconds);
    EXPECT_FALSE(weeps());
    play_to_game_over(scene);
    EXPECT_TRUE(weeps());
}

TEST_F(RunnerCast, HoppyEndsARunSittingInsideTheCage) {
    RunnerScene scene(services, {.seed = 1});
    play_to_game_over(scene);
    const gfx::DrawList list = picture_of(scene);
    EXPECT_LT(bone_in(list, art::hoppy_rig(), "Hips").y, 0.25);
    const gfx::vec2 centre{scene.run().player().x(), 0};
    for (const gfx::vec3 point : posed_vertices(figure_in(list, art::hoppy_rig()))) {
        ASSERT_LT(glm::distance(gfx::vec2(point.x, point.z), centre), art::cage_radius);
    }
}

}  // namespace
}  // namespace present
