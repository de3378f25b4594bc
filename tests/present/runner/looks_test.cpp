// A pack's records look and sound finished with no C++, whether or not they say how.
#include "present/common/looks.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "present/art/sound/effects.hpp"
#include "present/runner/camera/boss_shots.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/staging.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/rulebook/hazard_id.hpp"
#include "support/content_folders.hpp"
#include "support/scratch_folder.hpp"
#include "system/files/text_file.hpp"

namespace present {
namespace {

std::vector<std::string> names_in_schema(const std::string& type, const std::string& part) {
    const auto path = files::shipped_folder().parent_path() / "schemas" / (type + ".schema.json");
    return nlohmann::json::parse(files::read_named(path).text)["properties"]["look"]["properties"][part].at("enum");
}

class Looks : public Staged {
protected:
    void write_hazard(const std::string& id, double width, double bottom, double top, const std::string& more = "") {
        folder.write(fmt::format("{}.json", files_written++),
                     fmt::format(R"({{"type": "hazard", "id": "{}", "name": "Leak", "lanes": {}, "width": {},
                                     "depth": 1.2, "bottom": {}, "top": {}, "dodge_hint": "JUMP" {}}})",
                                 id, std::ceil(width / 2), width, bottom, top, more));
    }

    void write_boss(const std::string& id, const std::string& more = "") {
        folder.write(id + ".json",
                     fmt::format(R"({{"type": "boss", "id": "{0}", "name": "{0}", "taunt": "Hi", "order": 0,
            "hp": 9, "projectile_speed": 20, "tool_interval": 2,
            "phases": [{{"telegraph": 1, "attack_interval": 2, "beats": ["orb"]}}] {1}}})",
                                 id, more));
    }

    const runner::Catalog& load() {
        rules.catalog = support::read_content(files::shipped_folder(), {folder.path()}).catalog();
        return rules.catalog;
    }

    const runner::Look& boss_look(const std::string& id) const {
        return look_of(rules.catalog.bosses, &runner::BossDef::kind, id);
    }

    /// Summed over the vertices of its figure.
    gfx::vec3 paint_of(const std::string& id) {
        gfx::DrawList list(glyphs);
        make_boss_figure(boss_look(id))->draw(list, {});
        gfx::vec3 sum{0};
        for (const gfx::MeshDraw& draw : list.meshes) {
            for (const gfx::Vertex& vertex : draw.mesh->vertices) {
                sum += gfx::vec3(vertex.color);
            }
        }
        return sum;
    }

    support::ScratchFolder folder;
    int files_written = 0;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(Looks, EveryNameThatASchemaOffersIsInTheKit) {
    for (const std::string& model : names_in_schema("hazard", "model")) {
        EXPECT_TRUE(art::hazard_model({.model = model}, {2, 0, 1, 1}, art::paper)) << model;
    }
    for (const std::string& model : names_in_schema("boss", "model")) {
        EXPECT_TRUE(make_boss_figure({.model = model})) << model;
    }
    for (const std::string& icon : names_in_schema("tool", "model")) {
        EXPECT_EQ(&art::icon_named(icon) == &art::icon_named(""), icon == "star") << icon;
    }
    const std::vector<audio::Effect> effects = art::sound::all_effects();
    for (const auto& [type, family] : {std::pair("hazard", "shot/"), {"tool", "tool/"}, {"boss", "boss_intro/"}}) {
        for (const std::string& sound : names_in_schema(type, "sound")) {
            EXPECT_EQ(std::ranges::count(effects, family + sound, &audio::Effect::name), sound == "growl" ? 0 : 1)
                << sound;
        }
    }
}

TEST_F(Looks, EveryShotThatTheSchemaOffersABossIsItsOwn) {
    using enum runner::CinematicMode;
    for (const auto& [part, field, mode] : {std::tuple("entrance", &runner::Look::entrance, intro_full),
                                            {"defeat", &runner::Look::defeat, defeat_full}}) {
        for (const std::string& name : names_in_schema("boss", part)) {
            runner::Look look;
            look.*field = name;
            EXPECT_EQ(boss_shot(0.5f, mode, look).framing == boss_shot(0.5f, mode, {}).framing, name == "plain")
                << name;
        }
    }
}

TEST_F(Looks, AHazardOfAnyShapeGetsAModelThatFillsItsHitbox) {
    for (const std::string kind : {"leak", "projectile/leak"}) {
        for (const double width : {0.6, 1.6, 3.6, 5.6}) {
            for (const auto& [bottom, top] : {std::pair(0.0, 0.5), {0, 1}, {0, 2}, {0, 5}, {1.1, 1.5}, {1.1, 4}}) {
                write_hazard(fmt::format("{}_{}", kind, files_written), width, bottom, top);
            }
        }
    }
    load();
    const RunDriver driver(services, {.seed = 1});
    const HazardView view(driver.playhead(), bus, false);
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.name == "Leak") {
            SCOPED_TRACE(fmt::format("{} {} wide, {} to {}", shape.look.model, shape.width, shape.bottom, shape.top));
            gfx::DrawList list(glyphs);
            view.draw_hazard(list, {.shape = &shape, .foot = {0, 0, -20}}, 0);
            DrawnBounds drawn;
            drawn.include(list);
            EXPECT_GT(list.meshes.size(), 1) << "it is a plain box";
            EXPECT_NEAR(drawn.size().x, shape.width, 0.15 * shape.width);
            EXPECT_NEAR(drawn.high.y, shape.top, 0.15 * (shape.top - shape.bottom));
            --files_written;
        }
    }
    EXPECT_EQ(files_written, 0);
}

TEST_F(Looks, OneThatIsLeftOutComesFromTheRecordReplacedOrFromAnotherVariant) {
    write_boss("merge_conflict_hydra");
    write_hazard("laser_grid/low", 5.6, 0, 1);
    const runner::Catalog& catalog = load();
    EXPECT_EQ(boss_look("merge_conflict_hydra").entrance, "circling");
    EXPECT_EQ(boss_look("merge_conflict_hydra").defeat, "sweeping");
    EXPECT_EQ(std::ranges::find(catalog.hazards, "laser_grid/low", runner::id_of)->look.model, "beams");
}

TEST_F(Looks, ABossWearsItsColourAndOneWithNoLookStillHasAFigure) {
    write_boss("red", R"(, "look": {"model": "swarm", "color": "#ff3030"})");
    write_boss("bare");
    load();
    EXPECT_GT(paint_of("red").r, paint_of("flaky_test_swarm").r);
    EXPECT_GT(paint_of("bare").r, 0);
}

TEST_F(Looks, WordsReplaceAModelsOwnAndTakeNoMoreRoom) {
    const art::Hitbox box{5.6f, 0, 0.5f, 1.2f};
    const auto own = art::hazard_model({.model = "shockwave"}, box, art::paper)->captions;
    const auto given =
        art::hazard_model({.model = "shockwave", .words = {"OUT OF FUEL", "!"}}, box, art::paper)->captions;
    EXPECT_EQ(given[0].text, "OUT OF FUEL");
    EXPECT_FLOAT_EQ(given[0].size * 11, own[0].size * 5);
    EXPECT_EQ(given[1].size, own[1].size);
}

TEST_F(Looks, AreInNoHash) {
    write_hazard("leak", 1.6, 0, 1);
    write_boss("guest");
    const std::uint64_t plain = fingerprint(load());
    files_written = 0;
    write_hazard("leak", 1.6, 0, 1, R"(, "look": {"model": "beetles", "tempo": 2})");
    write_boss("guest", R"(, "look": {"model": "hydra", "arena": "machine_room"})");
    EXPECT_EQ(fingerprint(load()), plain);
}

}  // namespace
}  // namespace present
