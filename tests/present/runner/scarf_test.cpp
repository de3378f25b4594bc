#include "engine/ui/theme.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class WornScarf : public Staged {
protected:
    static constexpr region::Tint teal = 0x00a1a2;
    static constexpr region::Tint gold = 0xffd001;

    WornScarf() {
        content.items["teal"] = {.id = "teal", .kind = region::ItemKind::scarf, .color = teal, .trim = gold};
        progress.scarf = "teal";
    }

    static bool shows(Scene&& scene, gfx::Color color) {
        gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
        gfx::DrawList list(glyphs);
        scene.update(core::tick_seconds);
        scene.draw_world(list);
        return std::ranges::any_of(list.meshes, [&](const gfx::MeshDraw& draw) {
            return !draw.bones.empty() && std::ranges::count(draw.mesh->vertices, color, &gfx::Vertex::color) > 0;
        });
    }

    region::Progress& progress = state.progress();
};

TEST_F(WornScarf, ItIsSeenInTheHubTheMenuAndTheRun) {
    for (const region::Tint tint : {teal, gold}) {
        EXPECT_TRUE(shows(HubScene(services), gfx::rgb(tint)));
        EXPECT_TRUE(shows(RunnerMenu(services), gfx::rgb(tint)));
        EXPECT_TRUE(shows(RunnerScene(services, {}), gfx::rgb(tint)));
    }
}

TEST_F(WornScarf, WithNoneChosenHoppyWearsOrange) {
    progress.scarf.clear();
    EXPECT_TRUE(shows(RunnerScene(services, {}), art::scarf_orange));
}

TEST_F(WornScarf, OneThatHasGoneFromTheContentGivesWayToHoppysOwn) {
    content.items.clear();
    EXPECT_EQ(worn_scarf(content, progress), art::Scarf{});
}

}  // namespace
}  // namespace present
