#include "present/runner/world/pickup_view.hpp"

#include "present/runner/staging.hpp"
#include "present/runner/world/effects_view.hpp"

namespace present {
namespace {

class PickupArt : public Staged {
protected:
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    RunDriver driver{services, {.seed = 1}};
};

TEST_F(PickupArt, EachPowerUpIsATokenOfItsOwnShapeCentredOnItsPickup) {
    const PickupView view(rules.catalog, false);
    std::vector<gfx::Mesh> tokens;
    for (const runner::PowerUpDef& power_up : rules.catalog.power_ups) {
        SCOPED_TRACE(power_up.name);
        runner::Pickup pickup;
        pickup.power_up = power_up.kind;
        pickup.centre = {2, 1, -20};
        gfx::DrawList list(glyphs);
        view.draw_one(list, driver.playhead(), pickup, 0);

        const gfx::MeshDraw& token = list.meshes.at(0);
        EXPECT_LT(glm::distance(token.place.origin(), gfx::vec3(2, 1, -20)), 1e-3);
        EXPECT_TRUE(list.labels.vertices().empty()) << "it is a labelled box";
        for (const gfx::Mesh& other : tokens) {
            EXPECT_FALSE(std::ranges::equal(token.mesh->vertices, other->vertices, {}, &gfx::Vertex::position,
                                            &gfx::Vertex::position));
        }
        tokens.push_back(token.mesh);
    }
    EXPECT_EQ(tokens.size(), 6);
}

TEST_F(PickupArt, CollectingOneThrowsSparksAtOnceThatAreGoneInASecond) {
    EffectsView effects(driver.playhead(), bus);
    const auto sparkles = [&] {
        gfx::DrawList list(glyphs);
        effects.draw(list);
        return !list.sprites.vertices().empty();
    };
    EXPECT_FALSE(sparkles());
    bus.publish(runner::PowerUpCollected{runner::PowerUp::lgtm, 5});
    EXPECT_TRUE(sparkles());
    effects.update(1);
    EXPECT_FALSE(sparkles());
}

}  // namespace
}  // namespace present
