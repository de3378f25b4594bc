#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"
#include "present/region/cast/puppets/puppet_companion.hpp"
#include "present/region/cast/puppets/puppet_monster.hpp"

namespace present {
namespace {

using region::FigureGait;

/// A cube of 2 m on the ground, with a foot on each side.
class PuppetOfACube : public testing::Test {
protected:
    static constexpr float tick = 1.0f / 60;

    PuppetOfACube() {
        look.kit.models = {{.parts = {{.size = gfx::vec3(0.2f)}}},
                           {.parts = {{.size = gfx::vec3(2), .at = {0, 1, 0}}}}};
        look.limbs = {{.at = {0.5, 0.1, 0}, .mirror = true, .role = region::LimbRole::foot}};
    }

    template <class View>
    std::vector<gfx::MeshDraw> meshes_of(const View& view) {
        gfx::DrawList list(glyphs);
        list.camera = {{0, 3, 6}, {0, 1, 0}};
        if constexpr (std::is_same_v<View, Puppet>) {
            view.draw(list, {});
        } else {
            view.draw(list);
        }
        return list.meshes;
    }

    /// Sets off northward, runs a bend, and stops for the last second. Calls `visit` after each tick.
    void run(Puppet& puppet, float speed, const std::function<void()>& visit) {
        for (int step = 0; step < 300; ++step) {
            body.yaw = 0.01f * static_cast<float>(std::clamp(step - 100, 0, 100));
            body.velocity = gfx::vec3(-std::sin(body.yaw), 0, -std::cos(body.yaw)) * (step < 240 ? speed : 0);
            body.position += body.velocity * tick;
            puppet.update(body, {}, 0.05f, tick);
            visit();
        }
    }

    region::PropLook look;
    physics::CharacterState body{.grounded = true};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(PuppetOfACube, ACreatureIsScaledToItsHeightAndACompanionKeepsItsOwn) {
    EXPECT_FLOAT_EQ(PuppetModel(look, 0.5f).scale, 0.25f);
    EXPECT_FLOAT_EQ(PuppetModel(look, std::nullopt).height, 2);
}

TEST_F(PuppetOfACube, OneThatHopsIsStillWhileItIsDownAndKeepsUpWithItsBody) {
    const PuppetModel model(look, 1.0f);
    for (const float speed : {0.6f, 3.5f, 9.0f}) {
        body = {.grounded = true};
        Puppet puppet(model, 0);
        std::optional<gfx::vec3> stood;
        int ticks_down = 0;
        run(puppet, speed, [&] {
            if (stood && puppet.rise() == 0) {
                ASSERT_EQ(puppet.foot(), *stood) << speed;
                ticks_down += body.velocity == gfx::vec3(0) ? 0 : 1;
            }
            stood = puppet.rise() == 0 ? std::optional(puppet.foot()) : std::nullopt;
            ASSERT_LT(glm::distance(puppet.foot(), body.position), 0.2f + 0.1f * speed);
        });
        EXPECT_GT(ticks_down, 20) << speed;
        EXPECT_LT(glm::distance(puppet.foot(), body.position), 0.05) << speed;
    }
}

TEST_F(PuppetOfACube, OneThatWaddlesTakesItsFeetByTurnsAndNeitherSlides) {
    look.gait = FigureGait::waddle;
    const PuppetModel model(look, 1.0f);
    Puppet puppet(model, 0);
    std::array<Stepper, 2> before = puppet.feet();
    int ticks_on_one_foot = 0;
    run(puppet, 1.5f, [&] {
        for (std::size_t side = 0; side < 2; ++side) {
            if (body.position.z < -0.1f && !before[side].aloft() && !puppet.feet()[side].aloft()) {
                ASSERT_EQ(puppet.feet()[side].place(), before[side].place());
            }
            ASSERT_LT(glm::distance(puppet.feet()[side].place(), body.position), 0.4);
        }
        ticks_on_one_foot += puppet.feet()[0].aloft() != puppet.feet()[1].aloft() ? 1 : 0;
        before = puppet.feet();
    });
    EXPECT_GT(ticks_on_one_foot, 180);
}

TEST_F(PuppetOfACube, OneThatRollsIsUpsideDownAfterHalfItsCircumference) {
    look.gait = FigureGait::roll;
    const PuppetModel model(look, 2.0f);
    Puppet puppet(model, 0);
    for (int step = 0; step <= 60; ++step) {
        puppet.update({.position = {0, 0, -gfx::pi * gfx::share(step, 60)}, .velocity = {0, 0, -gfx::pi}}, {}, 0.05f,
                      tick);
    }
    EXPECT_LT(meshes_of(puppet).front().place.matrix[1].y, -0.9);
}

TEST_F(PuppetOfACube, OneThatToboggansLiesDownOnlyAtSpeed) {
    look.gait = FigureGait::toboggan;
    const PuppetModel model(look, 1.0f);
    const auto least_uprightness = [&](float speed) {
        Puppet puppet(model, 0);
        float least = 1;
        run(puppet, speed,
            [&] { least = std::min(least, glm::normalize(meshes_of(puppet).front().place.matrix[1]).y); });
        return least;
    };
    EXPECT_GT(least_uprightness(1.5f), 0.9);
    EXPECT_LT(least_uprightness(6), 0.3);
}

TEST_F(PuppetOfACube, AMonsterLeansBackToWindUpAndForwardToStrikeAndIsGoneOnceDead) {
    using enum region::Monster::Act;
    const PuppetModel model(look, 1.0f);
    const auto in_act = [&](region::Monster::Act act) {
        PuppetMonster view(model, 0);
        for (int step = 0; step < 30; ++step) {
            view.update({.body = body, .act = act, .act_share = 0.9f}, tick);
        }
        return meshes_of(view);
    };
    // It faces -Z.
    EXPECT_GT((in_act(winding_up).front().place * gfx::vec3(0, 2, 0)).z, 0.2);
    EXPECT_LT((in_act(striking).front().place * gfx::vec3(0, 2, 0)).z, -0.2);
    EXPECT_TRUE(in_act(dying).empty());
}

TEST_F(PuppetOfACube, ACompanionThatWaitsPointsAheadOfItself) {
    const auto marks_ahead = [&](region::Companion::Mood mood) {
        PuppetCompanion view(look);
        for (int step = 0; step < 60; ++step) {
            view.update({.body = body, .mood = mood}, tick);
        }
        gfx::DrawList list(glyphs);
        view.draw(list);
        return std::ranges::count_if(list.sprites.vertices(),
                                     [](const auto& vertex) { return vertex.position.z < -0.5f; });
    };
    EXPECT_GT(marks_ahead(region::Companion::Mood::waiting), 0);
    EXPECT_EQ(marks_ahead(region::Companion::Mood::resting), 0);
}

}  // namespace
}  // namespace present
