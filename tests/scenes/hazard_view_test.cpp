// What is seen is what hits: each hazard is drawn alone, through its animation, and measured against its hitbox.
#include "scenes/drawn_bounds.hpp"
#include "scenes/staging.hpp"

namespace scenes {
namespace {

class HazardArt : public Staged {
protected:
    /// `shape` standing 30 m ahead, where it is neither glass nor folding away.
    gfx::DrawList picture_of(const runner::HazardDef& shape, float time) {
        gfx::DrawList list(glyphs);
        view.draw_hazard(list, driver.playhead(), {.shape = &shape, .foot = {0, 0, ahead}}, time);
        return list;
    }

    static constexpr float ahead = -30;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    RunDriver driver{services, {.seed = 1}};
    HazardView view{rules, false};
};

TEST_F(HazardArt, FillsItsHitboxAndStaysWithinATenthOfItThroughItsAnimation) {
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        DrawnBounds drawn;
        for (int frame = 0; frame < 120; ++frame) {
            drawn.include(picture_of(shape, 0.031f * static_cast<float>(frame)));
        }
        // A timed laser shows both of its heights, the one that is off as a ghost.
        runner::Box box = runner::box_of(shape, {0, 0, ahead});
        for (const runner::BeamState& beam : shape.cycle) {
            box.min.y = beam.on ? std::min(box.min.y, beam.bottom) : box.min.y;
            box.max.y = beam.on ? std::max(box.max.y, beam.top) : box.max.y;
        }
        const gfx::vec3 size = to_vec(box.max) - to_vec(box.min);
        const gfx::vec3 overhang = glm::max(drawn.high - to_vec(box.max), to_vec(box.min) - drawn.low) / size;
        EXPECT_LE(overhang.x, 0.05);
        EXPECT_LE(overhang.y, 0.05);
        EXPECT_LE(overhang.z, 0.05);
        EXPECT_GE(drawn.size().x, 0.9 * size.x);
        EXPECT_GE(drawn.high.y, box.max.y - 0.1 * size.y);
    }
}

TEST_F(HazardArt, EveryKindMovesAndTakesAtMostFourteenDrawCalls) {
    const auto places = [](const gfx::DrawList& list) {
        std::vector<glm::mat4> all(list.meshes.size());
        std::ranges::transform(list.meshes, all.begin(), [](const gfx::MeshDraw& draw) { return draw.place.matrix; });
        return all;
    };
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        SCOPED_TRACE(shape.kind + "/" + shape.variant);
        EXPECT_LE(draw_calls_in(picture_of(shape, 0)), 14);
        EXPECT_TRUE(places(picture_of(shape, 0)) != places(picture_of(shape, 0.1f)));
    }
}

}  // namespace
}  // namespace scenes
