// In a wide picture Hoppy stands near the bottom edge, where the viewer and Show Me have their panels.
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/replay/transport.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class ClearOfPanels : public Staged {
protected:
    /// How far down the grid the floor beneath Hoppy's middle lane is.
    float feet_in(const Scene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        const ui::Rect picture = live_grid.bounds();
        const gfx::vec4 clip = list.camera.view_projection(picture.width / picture.height) * gfx::vec4(0, 0, 0, 1);
        return picture.height * (1 - clip.y / clip.w) / 2;
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(ClearOfPanels, HoppysFeetStayAboveTheViewersControlsAndComeBackDownWhenTheyGo) {
    const runner::Replay replay = caught_run();
    for (const glm::ivec2 size : {glm::ivec2(1280, 720), {844, 390}}) {
        live_grid = ui::Grid(size);
        ReplayScene scene(services, replay, Place::runner_menu);
        play_for(scene, 1);
        EXPECT_LT(feet_in(scene), transport_layout(live_grid).panel.y);
        play_for(scene, 3);
        EXPECT_GT(feet_in(scene), transport_layout(live_grid).panel.y);
    }
}

TEST_F(ClearOfPanels, HoppysFeetStayAboveShowMesPresses) {
    // The strip is 86 high, and ends 42 above the bottom.
    EXPECT_LT(feet_in(ShowMeScene(services, RunRequest(caught_run()))), 720 - 42 - 86);
}

}  // namespace
}  // namespace present
