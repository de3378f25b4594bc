// What fades, the shots of a conversation, the camera's stances and the numbers that rise from a blow.
#include <gtest/gtest.h>

#include "present/region/hud/floating_words.hpp"
#include "sight_judge.hpp"
#include "visiting.hpp"

namespace present {
namespace {

/// From -1 to 1 across and up the picture.
gfx::vec2 place_in_picture(const gfx::Camera& camera, float aspect, gfx::vec3 point) {
    const gfx::vec4 clip = camera.view_projection(aspect) * gfx::vec4(point, 1);
    return clip.w > 0 ? gfx::vec2(clip) / clip.w : gfx::vec2(9);
}

void settle_camera(RegionCamera& camera, const CameraTargets& targets) {
    for (int frame = 0; frame < 240; ++frame) {
        camera.follow(targets, 1.0f / 60);
    }
}

/// Level ground with a few props, and Hoppy at the origin facing -Z.
struct CameraYard {
    explicit CameraYard(std::vector<region::Prop> props)
        : record{.size = 100, .roughness = 0, .start = "yard", .props = std::move(props), .spots = {{.id = "yard"}}} {
        fader.watch({{hero.position}});
    }

    gfx::DrawList drawn(const gfx::Camera& camera) {
        gfx::DrawList list(glyphs);
        list.camera = camera;
        view.draw(list, fader);
        return list;
    }

    /// The least of the meshes whose origins are over that place, and 0 if there are none.
    float opacity_at(const gfx::Camera& camera, gfx::vec2 place) {
        std::optional<float> least;
        for (const gfx::MeshDraw& draw : drawn(camera).meshes) {
            if (glm::distance(region::plan_of(draw.place.origin()), place) < 0.01f) {
                least = std::min(least.value_or(1), draw.material.tint.w);
            }
        }
        return least.value_or(0);
    }

    region::RegionDef record;
    region::Land land{record};
    LandView view{land};
    physics::World obstacles{view.obstacles()};
    physics::CharacterState hero{.position = land.on_ground({0, 0})};
    Fader fader;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST(CameraAmongProps, GoesThroughATrunkWhichAloneFades) {
    using region::PropKind::oak;
    CameraYard yard({{oak, {0, 2}}, {oak, {5, 1}}, {oak, {0, -1.5f}}});
    RegionCamera camera(yard.obstacles, yard.hero);
    settle_camera(camera, {.hero = yard.hero});
    EXPECT_GT(camera.view().position.z, 6);
    EXPECT_LT(yard.opacity_at(camera.view(), {0, 2}), 0.3f);
    EXPECT_EQ(yard.opacity_at(camera.view(), {5, 1}), 1);
    EXPECT_EQ(yard.opacity_at(camera.view(), {0, -1.5f}), 1);
}

TEST(CameraAmongProps, FadesTheSailsButNotTheMill) {
    // The hub is 10.2 m up and 3.45 m before the mill, and the eye looks down through it.
    CameraYard yard({{region::PropKind::windmill, {0, 6}}});
    const gfx::Camera through_the_hub{{0, yard.hero.position.y + 14, 3.6f}, yard.hero.position};
    EXPECT_LT(yard.opacity_at(through_the_hub, {0, 2.55f}), 0.3f);
    EXPECT_EQ(yard.opacity_at(through_the_hub, {0, 6}), 1);
    EXPECT_EQ(yard.opacity_at({{0, 3, -7}, yard.hero.position}, {0, 2.55f}), 1);
}

TEST(CameraAmongProps, FadesAButterflyAtTheLensOrBeforeHoppy) {
    Fader fader;
    fader.watch({{gfx::vec3(0)}});
    const gfx::vec3 eye{0, 1, 10};
    EXPECT_EQ(fader.opacity_of_speck(eye, {1, 1, 9}), 0);
    EXPECT_EQ(fader.opacity_of_speck(eye, {0, 1, 2}), 0);
    EXPECT_EQ(fader.opacity_of_speck(eye, {3, 1, 2}), 1);
}

TEST(CameraAmongProps, GoesRoundAHouseThatHoppyBacksUpToWithoutComingClose) {
    CameraYard yard({{region::PropKind::house, {0, 12}}});
    RegionCamera camera(yard.obstacles, yard.hero);
    // To a metre from its wall, which is 2.75 m from its middle.
    physics::CharacterState hero = yard.hero;
    for (hero.velocity = {0, 0, 3}; hero.position.z < 8.25f; hero.position += hero.velocity / 60.0f) {
        camera.follow({.hero = hero}, 1.0f / 60);
        ASSERT_GT(glm::distance(camera.view().position, hero.position), 4.5f) << hero.position.z;
    }
}

TEST(CameraStances, SuitEachWayOfGettingAbout) {
    using enum region::Motion;
    physics::Geometry lawn;
    lawn.add_box({-99, -1, -99}, {99, 0, 99});
    const physics::World world(lawn);
    // It starts looking north, with Hoppy facing west.
    const auto view_in = [&](region::Motion motion) {
        RegionCamera camera(world, {});
        settle_camera(camera, {.hero = {.yaw = gfx::pi / 2}, .motion = motion});
        const gfx::Camera view = camera.view();
        EXPECT_LT(glm::length(place_in_picture(view, 16.0f / 9, {0, 0.6f, 0})), 0.7f) << core::name_of(motion);
        return view;
    };
    const auto rise = [](const gfx::Camera& view) { return view.target.y - view.position.y; };
    const gfx::Camera walking = view_in(on_foot);
    EXPECT_GT(glm::length(view_in(gliding).position), glm::length(walking.position));
    EXPECT_GT(view_in(gliding).fov, walking.fov);
    EXPECT_LT(rise(view_in(gliding)), rise(walking) - 0.1f);
    EXPECT_GT(view_in(swimming).position.y, 2);
    EXPECT_GT(rise(view_in(climbing)), 0.1f);
    for (const region::Motion trailed : {gliding, climbing, burrowing, riding}) {
        const gfx::vec3 eye = view_in(trailed).position;
        EXPECT_GT(eye.x, 2.5f * std::abs(eye.z)) << core::name_of(trailed);
    }
}

void expect_clear_shot(const TalkShots& shots, float aspect, const LandView& view, const Fader& fader,
                       SightJudge& judge) {
    const std::optional<gfx::Camera> camera = shots.view();
    ASSERT_TRUE(camera);
    static gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    gfx::DrawList list(glyphs);
    list.camera = camera.value_or(gfx::Camera());
    view.draw(list, fader);
    const Subject& speaker = shots.speaker();
    EXPECT_EQ(judge.judge(list, aspect, speaker.at(0.5f), speaker.height / 2), SightJudge::Verdict::seen);
    // The dialogue box and four answers reach a little above the middle.
    EXPECT_GT(place_in_picture(list.camera, aspect, speaker.at(0.85f)).y, 0.2f);
}

TEST(TalkShots, ShowEitherSpeakerFromOneSideOfTheLineWhereverAVillagerStands) {
    int conversations = 0;
    for (const auto& [id, record] : support::shipped_content().regions) {
        const region::Land land(record);
        const LandView view(land);
        const physics::World obstacles(view.obstacles());
        SightJudge judge;
        Fader fader;
        const auto talk = [&](const Subject& villager) {
            const auto turns = static_cast<float>(++conversations);
            const float aspect = conversations % 2 == 0 ? 16.0f / 9 : 9.0f / 16;
            const gfx::vec2 line = region::heading(2.4f * turns) * (1.8f + 0.9f * std::sin(turns));
            TalkCue cue{.hero = {land.on_ground(land.nearest_open(region::plan_of(villager.feet) - line))},
                        .villager = villager};
            fader.watch({cue.hero, villager});
            TalkShots shots(obstacles, cue, aspect);
            const auto side = [&] {
                return glm::dot(region::plan_of(shots.view().value_or(gfx::Camera()).position - villager.feet),
                                region::right_hand(region::plan_of(villager.feet - cue.hero.feet)));
            };
            expect_clear_shot(shots, aspect, view, fader, judge);
            const float first_side = side();
            cue.on = TalkCue::On::hero;
            shots.follow(cue, aspect, 1);
            expect_clear_shot(shots, aspect, view, fader, judge);
            EXPECT_GT(first_side * side(), 0);
        };
        for (const auto& [name, villager] : support::shipped_content().villagers) {
            for (const region::Errand& errand : villager.routine) {
                SCOPED_TRACE(name + " at " + errand.site.spot);
                if (const std::optional<gfx::vec2> place = land.locate(errand.site)) {
                    talk({land.on_ground(*place), villager.looks.height});
                }
            }
        }
    }
    EXPECT_GT(conversations, 20);
}

class TalkingOnCamera : public Visiting {
protected:
    void meet_with(std::vector<region::Line> lines) {
        script("patch", std::move(lines));
        meet("patch");
    }

    void next_line() {
        scene->driver().command(&region::Region::answer, 0);
        play(0.7);
    }

    gfx::Camera camera() {
        gfx::DrawList list(glyphs);
        scene->draw_world(list);
        return list.camera;
    }

    /// Whether the eye is on the villager's side of Hoppy, and so sees Hoppy's face.
    bool faces_hoppy() {
        const gfx::vec3 hoppy = region().hero().body().position;
        const auto villager = std::ranges::find_if(region().village().villagers(), &region::Villager::talking);
        return glm::dot(region::plan_of(camera().position - hoppy), region::plan_of(villager->body.position - hoppy)) >
               0;
    }
};

TEST_F(TalkingOnCamera, CutsToHoppyForHoppysLinesAndForTheAnswers) {
    meet_with({{.id = "a", .text = "Hello.", .next = "b"},
               {.id = "b", .speaker = "Hoppy", .text = "Hi.", .next = "c"},
               {.id = "c", .text = std::string(90, 'o'), .choices = {{.text = "Yes"}}}});
    EXPECT_FALSE(faces_hoppy());
    next_line();
    EXPECT_TRUE(faces_hoppy());
    next_line();
    EXPECT_FALSE(faces_hoppy()) << "the line takes a second and a half to type";
    play(1.2);
    EXPECT_TRUE(faces_hoppy());
}

TEST_F(TalkingOnCamera, ShowsTheCompanionWhenItHasALine) {
    meet_with({{.id = "a", .speaker = content.regions.at("meadow").companion, .text = "Woof."}});
    const gfx::vec3 dog = region().companion()->body().position + gfx::vec3(0, 0.5f, 0);
    EXPECT_LT(glm::length(place_in_picture(camera(), 16.0f / 9, dog)), 0.55f);
    EXPECT_LT(glm::distance(camera().position, dog), 6);
}

TEST_F(TalkingOnCamera, ShowsAGiftFromTheFrontAndThenTheGiverAgain) {
    meet_with(
        {{.id = "a", .text = "Hello.", .next = "b"}, {.id = "b", .text = "Here.", .outcome = {.give = {{"apple"}}}}});
    next_line();
    EXPECT_TRUE(faces_hoppy());
    const gfx::vec3 overhead = region().hero().body().position + gfx::vec3(0, 2.1f, 0);
    EXPECT_LT(glm::length(place_in_picture(camera(), 16.0f / 9, overhead)), 0.95f);
    play(2.5);
    EXPECT_FALSE(faces_hoppy());
}

TEST_F(TalkingOnCamera, NeverCutsWithReducedMotion) {
    saves::Settings settings = state.settings();
    settings.comfort.reduced_motion = true;
    state.change_settings(settings);
    meet_with({{.id = "a", .text = "Hello.", .next = "b"}, {.id = "b", .speaker = "Hoppy", .text = "Hi."}});
    play(2);
    const gfx::vec3 before = camera().position;
    next_line();
    EXPECT_LT(glm::distance(camera().position, before), 0.2f);
}

TEST(FloatingWords, KeepOneSizeAndNeverOverlap) {
    core::EventBus bus;
    FloatingWords words(bus);
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    std::size_t most = 0;
    for (int frame = 0; frame < 60; ++frame) {
        if (frame % 6 == 0) {
            bus.publish(WordRaised{.place = {0, 0, -0.2f * static_cast<float>(frame % 4)}, .text = "12"});
        }
        words.update(1.0f / 60);
        gfx::DrawList list(glyphs);
        std::vector<ui::Placement> notes;
        // It backs away from 1 m to 13 m.
        words.draw(ui::Canvas(list, ui::standard_grid(), input::Device::keyboard).recording_to(notes),
                   {.position = {0, 0, 1 + 0.2f * static_cast<float>(frame)}});
        for (const ui::Placement& note : notes) {
            EXPECT_EQ(note.style.size, 32);
            EXPECT_EQ(std::ranges::count_if(notes, [&](const auto& it) { return it.place.overlaps(note.place); }), 1);
        }
        most = std::max(most, notes.size());
    }
    EXPECT_GE(most, 8U);
}

}  // namespace
}  // namespace present
