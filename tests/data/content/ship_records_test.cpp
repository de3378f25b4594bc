#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fmt/format.h>

#include "data/content/content_db.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "support/shipped_rules.hpp"
#include "system/files/read_pack.hpp"

namespace content {
namespace {

using runner::Mode;

ContentDB with_ship_pack(const std::vector<std::string>& texts) {
    Sources sources{.approved = files::read_pack(files::shipped_folder()), .packs = {{.name = "pack"}}};
    for (const std::string& text : texts) {
        sources.packs[0].records.push_back({fmt::format("{}.json", sources.packs[0].records.size()), text});
    }
    return {sources, ValidationLevel::to_load};
}

std::string ship_chunk(std::string_view id, std::string_view members) {
    return fmt::format(R"({{"type": "chunk", "mode": "ship", "id": "{}", {}}})", id, members);
}

TEST(ShipRecords, AClassicRecordLeavesItsNamesakeInShipItAlone) {
    const ContentDB database = with_ship_pack({R"({"type": "hazard", "id": "bug_swarm", "name": "Big", "lanes": 1,
        "width": 1.6, "depth": 1.2, "bottom": 0, "top": 3, "dodge_hint": "LANE"})"});
    EXPECT_NE(fingerprint(database.catalog()), fingerprint(support::shipped_rules().catalog));
    EXPECT_EQ(fingerprint(database.catalog(Mode::ship)), fingerprint(support::ship_rules().catalog));
}

TEST(ShipRecords, ADeckHasAFaceUnlessItIsAStepAboveWhatLeadsToIt) {
    const ContentDB database = with_ship_pack({ship_chunk("faces", R"("beat": "build", "decks": [
        {"lane": 0, "from": 0, "until": 1, "from_height": 0, "height": 2.4}, {"lane": 0, "from": 1, "until": 2, "height": 2.4},
        {"lane": 0, "from": 2.4, "until": 3, "height": 2.4}, {"lane": 2, "from": 1, "until": 2, "height": 1.2}])")});
    const runner::Catalog& catalog = database.catalog(Mode::ship);
    const runner::ChunkDef& chunk = catalog.chunks[support::chunk_index(catalog, "faces")];
    EXPECT_EQ(chunk.length, 180);
    EXPECT_FALSE(chunk.decks[0].face || chunk.decks[1].face);
    EXPECT_EQ(chunk.decks[2].face.value_or(runner::HazardDef()).hint, runner::DodgeHint::lane);
    EXPECT_EQ(chunk.decks[3].face.value_or(runner::HazardDef()).hint, runner::DodgeHint::jump_or_lane);
    EXPECT_EQ(fingerprint(database.catalog()), fingerprint(support::shipped_rules().catalog));
}

TEST(ShipRecords, ASetPieceNeedsAChunk) {
    EXPECT_THAT(
        with_ship_pack({R"({"type": "set_piece", "id": "void", "name": "Void", "story": "Nothing.", "place": "hull",
                                    "order": 0, "seconds": 15, "handling": {}})"})
            .report(),
        testing::HasSubstr("at least one chunk whose set_piece is void"));
}

TEST(ShipRecords, EachFaultIsNamedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {ship_chunk("a", R"("beat": "rest")"), "/gate: missing"},
        {ship_chunk("b", R"("beat": "peak", "place": "trnuk")"),
         R"x(/place: unknown place "trnuk" (did you mean "trunk"?))x"},
        {ship_chunk(
             "c", R"("beat": "peak", "decks": [{"lane": 0, "from": 1, "until": 1.1, "from_height": 0, "height": 2}])"),
         "/decks/0/until: found 1.1; must be late enough for a slope"},
        {ship_chunk(
             "d",
             R"("beat": "peak", "decks": [{"lane": 0, "from": 0, "until": 2, "height": 1}, {"lane": 0, "from": 1, "until": 3, "height": 1}])"),
         "/decks/1/from: found 1; must be clear of the deck"},
        {ship_chunk(
             "e",
             R"("beat": "peak", "decks": [{"lane": 0, "from": 0, "until": 1, "height": 2}], "rows": [{"at": 1.3, "hazards": [{"hazard": "bug_swarm", "lane": 0}]}])"),
         "/rows/0/at: found 1.3; must be at least 0.6 s after"},
        {ship_chunk(
             "f",
             R"("beat": "peak", "trails": [{"lane": 0, "from": 1, "until": 2, "presses": [{"at": 0.5, "press": "jump"}]}])"),
         "/trails/0/presses/0/at: found 0.5; must be between 1 and 2"},
        {ship_chunk(
             "g",
             R"("beat": "peak", "rows": [{"at": 7, "hazards": [{"hazard": "bug_swarm", "lane": 0, "seconds": 4}]}])"),
         "/rows: goes on for 11.0 s"},
        {R"({"type": "power_up", "mode": "ship", "id": "nitro", "name": "N", "story": "S", "weight": 1})",
         "/id: found \"nitro\""},
        {R"({"type": "perk", "id": "nothing", "name": "N", "story": "S"})", "/effects: missing"},
        {R"({"type": "hazard", "id": "x", "name": "X", "lanes": 1, "width": 1, "depth": 1, "bottom": 0, "top": 1, "dodge_hint": "JUMP", "speed": 3})",
         "/speed: found 3; must be left out unless the mode is ship"},
    };
    std::vector<std::string> texts(faults.size());
    std::ranges::transform(faults, texts.begin(), [](const auto& fault) { return fault.first; });
    const ContentDB database = with_ship_pack(texts);
    EXPECT_EQ(database.problems().size(), faults.size()) << database.report();
    for (std::size_t index = 0; index < faults.size(); ++index) {
        EXPECT_THAT(database.report(), testing::HasSubstr(fmt::format("{}.json: {}", index, faults[index].second)));
    }
}

}  // namespace
}  // namespace content
