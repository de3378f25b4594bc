#include "present/region/cast/cast_view.hpp"

#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"

namespace present {
namespace {

/// A level field with Hoppy at the origin, one villager 10 m to the south and one monster 20 m to the north.
class CastInAField : public testing::Test {
protected:
    CastInAField() {
        content.regions["field"] = {
            .id = "field", .size = 240, .roughness = 0, .start = "gate", .spots = {{.id = "gate"}}};
        content.villagers["ada"] = {.id = "ada", .name = "Ada", .routine = {{.site = {"gate", {0, 10}}}}};
        content.creatures["imp"] = {
            .id = "imp", .name = "Imp", .figure = "gremlin", .aggro = 1, .dens = {{{"gate", {0, -20}}}}};
    }

    void arrive(bool graybox = false) {
        land.emplace(content.regions.at("field"));
        visit.emplace(*land, story, events);
        frame.region = &*visit;
        view.emplace(frame, bus, graybox);
        play(0.5);
    }

    void play(double seconds) {
        for (core::Ticks left = core::to_ticks(seconds); left > 0; --left) {
            visit->step({}, events);
            bus.publish_all(std::exchange(events, {}));
            view->update(static_cast<float>(core::tick_seconds));
        }
    }

    /// From over (0, `from`) toward (0, `to`).
    gfx::DrawList seen(float from, float to) {
        gfx::DrawList list(glyphs);
        list.camera = {{0, 3, from}, {0, 1, to}};
        view->draw(list);
        return list;
    }

    static std::size_t skinned_triangles(const gfx::DrawList& list) {
        std::size_t triangles = 0;
        for (const gfx::MeshDraw& draw : list.meshes) {
            triangles += draw.bones.empty() ? 0 : draw.mesh->indices.size() / 3;
        }
        return triangles;
    }

    static void expect_a_labelled_box(const gfx::DrawList& list) {
        EXPECT_EQ(list.meshes.size(), 1);
        EXPECT_EQ(skinned_triangles(list), 0);
        EXPECT_FALSE(list.labels.vertices().empty());
    }

    region::WorldContent content;
    region::Progress progress;
    core::EventBus bus;
    region::Events events;
    region::Story story{content, progress};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    std::optional<region::Land> land;
    std::optional<region::Region> visit;
    RegionFrame frame;
    std::optional<CastView> view;
};

TEST_F(CastInAField, AKnownFigureIsSkinnedAndHasAShadowAndNoLabel) {
    arrive();
    for (const float toward : {10.0f, -20.0f}) {
        const gfx::DrawList list = seen(0, toward);
        EXPECT_GT(skinned_triangles(list), 400);
        EXPECT_FALSE(list.decals.vertices().empty());
        EXPECT_TRUE(list.labels.vertices().empty());
    }
}

TEST_F(CastInAField, AnUnknownFigureIsALabelledBox) {
    content.villagers.at("ada").looks.figure = "nobody";
    content.creatures.at("imp").figure = "dragon";
    arrive();
    expect_a_labelled_box(seen(0, 10));
    expect_a_labelled_box(seen(0, -20));
}

TEST_F(CastInAField, InGrayboxEveryoneIsALabelledBox) {
    arrive(true);
    expect_a_labelled_box(seen(0, 10));
    expect_a_labelled_box(seen(0, -20));
}

TEST_F(CastInAField, NobodyBehindTheCameraIsDrawn) {
    arrive();
    EXPECT_TRUE(seen(20, 30).meshes.empty());
}

TEST_F(CastInAField, NobodyFarFromHoppyIsDrawn) {
    content.villagers.at("ada").routine.front().site.offset = {0, 75};
    arrive();
    EXPECT_TRUE(seen(65, 75).meshes.empty());
}

TEST_F(CastInAField, AVillagerThirtyMetresOffWearsThePlainCostume) {
    content.creatures.clear();
    arrive();
    const std::size_t triangles = skinned_triangles(seen(40, 10));
    EXPECT_GT(triangles, 0);
    EXPECT_LE(triangles, 300);
}

TEST_F(CastInAField, AHurtMonsterFlashesForAMoment) {
    arrive();
    const auto flash = [&] { return seen(-10, -20).meshes.back().material.flash.a; };
    EXPECT_EQ(flash(), 0);
    bus.publish(region::MonsterHurt{.monster = visit->monster_system().monsters().front().id});
    EXPECT_GT(flash(), 0.5);
    play(0.5);
    EXPECT_EQ(flash(), 0);
}

TEST_F(CastInAField, AnAlertedMonsterShowsAMarkAboveItForAMoment) {
    arrive();
    const region::Monster monster = visit->monster_system().monsters().front();
    const auto marked = [&] {
        const float above = monster.body.position.y + monster.record->height + 0.8f;
        const gfx::DrawList list = seen(-10, -20);
        return std::ranges::any_of(list.sprites.vertices(),
                                   [&](const auto& vertex) { return vertex.position.y > above; });
    };
    bus.publish(region::MonsterAlerted{.monster = monster.id});
    play(0.3);
    EXPECT_TRUE(marked());
    play(1);
    EXPECT_FALSE(marked());
}

TEST(VillagerEmotes, AKnownOneIsPlayedAndAnUnknownOneIsIgnored) {
    const auto hand_height = [](const region::Id& emote) {
        VillagerView view({}, 0);
        region::Villager villager{.body = {.grounded = true}, .emote = emote};
        for (int tick = 0; tick < 40; ++tick) {
            villager.emotes_begun = tick > 0 ? 1 : 0;
            view.update(villager, anim::flat_ground(), static_cast<float>(core::tick_seconds));
        }
        const anim::Animator& animator = view.actor().animator();
        return animator.bones()[animator.rig().skeleton.find(anim::Joint::hand_r)].position.y;
    };
    EXPECT_GT(hand_height("wave"), 1.35);
    EXPECT_LT(hand_height("juggle"), 1);
}

}  // namespace
}  // namespace present
