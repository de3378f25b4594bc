#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "support/content_folders.hpp"
#include "support/scratch_folder.hpp"
#include "support/shipped_rules.hpp"
#include "system/files/text_file.hpp"

namespace content {
namespace {

class PlaceRecords : public testing::Test {
protected:
    ContentDB with_record(const std::string& text) const {
        folder.write("record.json", text);
        Sources sources = files::read_sources(files::shipped_folder(), std::array{folder.path()});
        sources.rulesets = files::read_shipped_rulesets();
        return {sources, ValidationLevel::to_load};
    }

    /// `models` follow one called "post".
    ContentDB with_place(const std::string& models, const std::string& more = "") const {
        return with_record(
            fmt::format(R"({{"type": "place", "id": "pier", "name": "Pier", "palette": {{"plank": "#804020"}},
            "models": [{{"id": "post", "parts": [{{"shape": "box", "color": "plank 50%"}}]}} {}],
            "rows": [{{"id": "posts", "models": ["post", "none"]}}] {}}})",
                        models, more));
    }

    std::string fault_of_part(const std::string& part) const {
        return with_place(fmt::format(R"(, {{"id": "hut", "parts": [{}]}})", part)).report();
    }

    static std::vector<std::string> first_places(const runner::Catalog& catalog, int count) {
        std::vector<std::string> ids;
        for (int stage = 1; stage <= count; ++stage) {
            ids.push_back(runner::stage_place(catalog, stage).id);
        }
        return ids;
    }

    support::ScratchFolder folder;
};

TEST_F(PlaceRecords, ClassicGoesThroughAllSixAndStartsAgain) {
    EXPECT_THAT(first_places(support::shipped_rules().catalog, 7),
                testing::ElementsAre("trunk", "server_hall", "hull", "pipeline", "legacy_vault", "cloud", "trunk"));
}

TEST_F(PlaceRecords, EachShippedPlaceHasItsOwnMusicLandmarksAndADoorway) {
    const runner::Catalog& catalog = support::shipped_rules().catalog;
    std::set<std::string> pieces;
    int under_stars = 0;
    for (int stage = 1; stage <= 6; ++stage) {
        const runner::PlaceDef& place = runner::stage_place(catalog, stage);
        EXPECT_TRUE(pieces.insert(place.music).second) << place.id;
        EXPECT_GE(place.landmarks.size(), 3U) << place.id;
        EXPECT_TRUE(place.doorway) << place.id;
        under_stars += static_cast<int>(place.sky.stars > 0 && !place.sky.through_windows);
    }
    EXPECT_GE(under_stars, 2);
}

TEST_F(PlaceRecords, EachShippedBossHasAnArenaThatNoStageOrOtherBossUses) {
    const runner::Catalog& catalog = support::shipped_rules().catalog;
    std::set<std::string> arenas;
    for (const runner::BossDef& boss : catalog.bosses) {
        const runner::PlaceDef& arena = runner::arena_of(catalog, boss);
        EXPECT_EQ(arena.id, boss.look.arena);
        EXPECT_TRUE(arenas.insert(arena.id).second && !arena.order && arena.doorway) << boss.kind;
    }
}

TEST_F(PlaceRecords, ThatOfTheManualJoinsTheStagesOfEveryVersionAndChangesNoRule) {
    const std::string manual = files::read_named(files::shipped_folder() / "../../docs/places.md").text;
    const std::size_t start = manual.find("```json\n") + 8;
    const ContentDB database = with_record(manual.substr(start, manual.find("```", start) - start));
    ASSERT_TRUE(database.valid()) << database.report();
    EXPECT_THAT(first_places(database.catalog(), 3), testing::ElementsAre("trunk", "pier", "server_hall"));
    EXPECT_EQ(first_places(database.versions().at(0).catalog, 3), first_places(database.catalog(), 3));
    EXPECT_EQ(runner::fingerprint(database.catalog()), runner::fingerprint(support::shipped_rules().catalog));
    EXPECT_FALSE(database.differs_from_ruleset());
}

TEST_F(PlaceRecords, AColourIsItsPalettesTimesItsBrightness) {
    const ContentDB database = with_place("", R"(, "order": 0)");
    const parts::Color color = runner::stage_place(database.catalog(), 1).kit.models[0].parts[0].colors[0];
    EXPECT_EQ(glm::ivec4(255.0f * color + 0.5f), glm::ivec4(0x40, 0x20, 0x10, 255));
}

TEST_F(PlaceRecords, AFaultNamesItsFieldAndCause) {
    using testing::HasSubstr;
    EXPECT_THAT(fault_of_part(R"({"model": "psot"})"),
                testing::AllOf(HasSubstr("/models/1/parts/0/model"), HasSubstr(R"(did you mean "post")")));
    EXPECT_THAT(fault_of_part(R"({"model": "hut"})"), HasSubstr(R"(no model before this is called "hut")"));
    EXPECT_THAT(fault_of_part(R"({"shape": "box", "color": "plonk"})"), HasSubstr(R"(the palette has no "plonk")"));
    EXPECT_THAT(fault_of_part(R"({"shape": "plate", "points": [[0, 0], [1, 1]]})"),
                HasSubstr("a plate needs at least 3 points"));
    EXPECT_THAT(fault_of_part(R"({"model": "post", "glow": 1})"), HasSubstr("/glow: is only for a shape"));
    EXPECT_THAT(with_place("", R"(, "sky": {"stars": 9})").report(), HasSubstr("must have a gradient"));
    EXPECT_THAT(with_place("", R"(, "landmarks": [{"model": "post", "share": 0, "clears": ["posts"]}])").report(),
                HasSubstr("must have a length"));
    EXPECT_THAT(fault_of_part(R"({"color": "plank"})"), HasSubstr("either a shape or a model"));
    EXPECT_THAT(with_place(R"(, {"id": "post", "parts": []})").report(), HasSubstr("an earlier model has it too"));
    EXPECT_THAT(with_place("", R"(, "pictures": [{"id": "a", "size": [100, 64], "marks": []}])").report(),
                HasSubstr("powers of two"));
}

TEST_F(PlaceRecords, ABossCannotNameAnArenaThatIsNotThere) {
    EXPECT_THAT(with_record(R"({"type": "boss", "id": "guest", "name": "Guest", "taunt": "Hi", "order": 0, "hp": 9,
        "projectile_speed": 20, "tool_interval": 2, "look": {"arena": "merge_grave"},
        "phases": [{"telegraph": 1, "attack_interval": 2, "beats": ["orb"]}]})")
                    .report(),
                testing::HasSubstr(R"(unknown place "merge_grave" (did you mean "merge_grove"?))"));
}

TEST_F(PlaceRecords, OneThatWouldTakeTooLongToBuildIsRefusedWithoutBuildingIt) {
    using testing::HasSubstr;
    // 24 vertices, 256 * 256 times.
    EXPECT_THAT(fault_of_part(R"({"model": "post", "repeat": [{"count": 256}, {"count": 256}]})"),
                HasSubstr("about 1572888 vertices; the most is 500000"));
    EXPECT_THAT(fault_of_part(R"({"model": "post", "repeat": [{"count": 33}], "mirror": true,
                                 "motion": {"kind": "bob", "by": [0, 1, 0], "seconds": 1}})"),
                HasSubstr("66 moving parts; the most is 64"));
    EXPECT_THAT(with_place("", R"(, "pictures": [{"id": "a", "size": [512, 512],
                                    "marks": [{"shape": "noise", "repeat": [{"count": 40}]}]}])")
                    .report(),
                HasSubstr("texels; the most is 8000000"));
    EXPECT_THAT(with_place("", R"(, "pictures": [{"id": "a", "size": [512, 512],
        "marks": [{"shape": "disc", "size": [512, 0], "repeat": [{"count": 40}]}]}])")
                    .report(),
                HasSubstr("texels; the most is"));
    // 24 vertices, 100 times in a model, of which there are 150 on each side.
    EXPECT_THAT(with_record(R"({"type": "place", "id": "pier", "name": "Pier",
        "models": [{"id": "posts", "parts": [{"shape": "box", "repeat": [{"count": 100}]}]}],
        "rows": [{"id": "a", "models": ["posts"], "every": 2, "until": 300, "sides": "both"}]})")
                    .report(),
                HasSubstr("about 720000 vertices in view"));
}

}  // namespace
}  // namespace content
