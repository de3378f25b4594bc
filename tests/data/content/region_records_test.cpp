// Each test breaks the tiny region in one way, and expects that fault and no other.
#include <gmock/gmock.h>

#include <numbers>

#include "data/content/content_db.hpp"
#include "support/content_folders.hpp"
#include "support/scratch_folder.hpp"
#include "support/tiny_region.hpp"
#include "system/files/read_pack.hpp"

namespace content {
namespace {

class TinyRecords : public testing::Test {
protected:
    TinyRecords() {
        support::copy_corridor_records(folder.path() / "approved");
        std::filesystem::copy(support::tiny_region_folder(), folder.path() / "pack");
    }

    ContentDB load(ValidationLevel level = ValidationLevel::thorough) const {
        return support::read_content(folder.path() / "approved", {folder.path() / "pack"}, level);
    }

    void change(const std::string& type, std::string_view from, std::string_view to) const {
        std::string text = folder.read("pack/" + type + ".json");
        folder.write("pack/" + type + ".json", text.replace(text.find(from), from.size(), to));
    }

    void expect_only(const std::string& message) const {
        const ContentDB database = load();
        EXPECT_EQ(database.problems().size(), 1) << database.report();
        EXPECT_THAT(database.report(), testing::HasSubstr(message));
    }

    /// Puts the record right again afterwards.
    void expect_fault(const std::string& type, std::string_view from, std::string_view to,
                      const std::string& message) const {
        const std::string before = folder.read("pack/" + type + ".json");
        change(type, from, to);
        expect_only(message);
        folder.write("pack/" + type + ".json", before);
    }

    support::ScratchFolder folder;
};

TEST_F(TinyRecords, AreReadWithTheirUnitsConvertedAndTheirDefaultsKept) {
    const region::WorldContent content = load().content();
    const region::Prop& house = content.regions.at("sandbox").props.at(0);
    EXPECT_EQ(house.kind, region::PropKind::house);
    EXPECT_EQ(house.at, region::vec2(-12, 8));
    EXPECT_FLOAT_EQ(house.yaw, -std::numbers::pi_v<float> / 2);
    EXPECT_EQ(house.scale, 1);
    EXPECT_EQ(content.villagers.at("mock").looks.cloth, 0xc08040);
    EXPECT_EQ(content.villagers.at("mock").looks.hat, region::Hat::straw);
    EXPECT_EQ(content.quests.at("lost_spade").steps.at(3).kind, region::StepKind::deliver);
    EXPECT_EQ(content.dialogues.at("mock").openings.at(1).when.at(0).state, region::QuestState::active);
}

TEST_F(TinyRecords, ReadTheSameAsAnEditorSavesThem) {
    change("creature", "{\n", "\xEF\xBB\xBF{\r\n");
    change("creature", R"("health": 4)", R"("health": 4.0)");
    EXPECT_EQ(load().content().creatures.at("stub").health, 4);
}

TEST_F(TinyRecords, SayWhatIsAllowedWhereAValueIsWrong) {
    expect_fault("villager", "#c08040", "brown", R"(/looks/cloth: found "brown"; must be a colour written as #rrggbb)");
    expect_fault("region", "[-12, 8]", "[-12, 0, 8]", "/props/0/at: found [-12,0,8]; must be a list of 2");
    expect_fault("region", "100", "1e9", "/size: found 1000000000; must be a number from 80 to 500");
    expect_fault("region", R"([0, -18], "name")", R"([0, -60], "name")", "/spots/2/at: found [0,-60]; must be inside");
    expect_fault("creature", R"({"spot": "sandbox_pit"})", "7", "/dens/0/site: found 7; must be an object");
    expect_fault("quest", R"("reach")", R"("visit")", R"(/steps/0/kind: found "visit"; must be one of talk, reach)");
}

TEST_F(TinyRecords, MustReferOnlyToWhatExists) {
    expect_fault("creature", "sandbox_pit", "sandbox_pot",
                 R"(unknown spot "sandbox_pot" (did you mean "sandbox_pit"?))");
    expect_fault("region", "sandbox_gate", "gate", R"(/start: unknown spot "gate")");
    expect_fault("villager", R"("dialogue": "mock")", R"("dialogue": "x")", "/dialogue: unknown dialogue");
    expect_fault("villager", "think", "ponder", "/routine/0/emote: unknown emote");
    expect_fault("quest", R"("giver": "mock")", R"("giver": "x")", "/giver: unknown villager");
    expect_fault("quest", R"("target": "stub")", R"("target": "x")", "/steps/1/target: unknown creature");
    expect_fault("quest", R"("item": "spade")", R"("item": "x")", "/steps/3/item: unknown item");
    expect_fault("quest", R"("reach")", R"("deed")", "/steps/0/target: unknown deed");
    expect_fault("quest", R"("reach", "target": "sandbox_gate")", R"("deed", "target": "tool_used", "subject": "x")",
                 "/steps/0/subject: unknown tool");
    expect_fault("dialogue", R"("step": "return")", R"("step": "x")", "/openings/1/when/0/step: unknown step");
    expect_fault("dialogue", R"("next": "go")", R"("next": "x")", "/lines/0/choices/0/next: unknown line");
    expect_fault("dialogue", R"("start": "lost_spade")", R"("start": "x")", "/outcome/start: unknown quest");
    expect_fault("dialogue", "spade_returned", "x",
                 R"(/openings/0/when/0/flag: unknown flag, which no line or effect raises: "x")");
}

TEST_F(TinyRecords, MustNotUseAnIdTwice) {
    expect_fault("quest", R"("id": "find")", R"("id": "go")", R"(/steps/2/id: found "go"; must be unique)");
    folder.write("pack/other.json", R"({"type": "region", "id": "yard", "name": "Yard", "start": "sandbox_hut",
                                        "spots": [{"id": "sandbox_hut", "at": [0, 0]}]})");
    expect_only(R"(other.json: /spots/0/id: found "sandbox_hut"; must be unique)");
}

TEST_F(TinyRecords, NeedConditionsAboutOneThingAndAnOpeningWithNone) {
    expect_fault("dialogue", R"({"item": "spade"})", "{}", "must be about exactly one of a quest, an item and a flag");
    expect_fault("dialogue", R"({"line": "hello"})", R"({"when": [{"item": "spade"}], "line": "hello"})",
                 "/openings/2/when: must be left out of the last opening");
}

TEST_F(TinyRecords, ReportACycleOfPrerequisitesOnceAndNotWhatMerelyWaitsOnIt) {
    const auto add_quest = [&](const std::string& id, const std::string& needs) {
        folder.write("pack/" + id + ".json", R"({"type": "quest", "title": "Q", "id": ")" + id +
                                                 R"(", "prerequisites": [")" + needs + R"("], "steps":
            [{"id": "go", "kind": "reach", "target": "sandbox_pit", "text": "Go"}]})");
    };
    add_quest("after", "hen");
    add_quest("egg", "hen");
    add_quest("hen", "egg");
    expect_only("hen.json: /prerequisites: form a cycle: hen needs egg needs hen");
}

TEST_F(TinyRecords, NeedEveryLineToBeReachedAndToLeadToAnEnd) {
    expect_fault("dialogue", R"(, "next": "go")", "", R"(/lines/1: "go" is unreachable)");
    expect_fault("dialogue", R"("id": "after",)", R"("id": "after", "next": "after",)",
                 "/lines/3: the conversation cannot end");
    expect_fault("dialogue", R"("when": [{"flag": "spade_returned"}], )", "", "/openings/0: has no conditions");
}

TEST_F(TinyRecords, NeedEveryQuestToBeStartedAndEveryStepToBeWithinReach) {
    expect_fault("dialogue", R"("start": "lost_spade")", "", "quest.json: /giver: no line of mock's dialogue");
    expect_fault("dialogue", R"("advance": "lost_spade", )", "", "quest.json: /steps/3/target: no line of mock's");
    expect_fault("creature", R"({"site": {"spot": "sandbox_pit"}})", "", "must be a creature that has a den");
}

TEST_F(TinyRecords, NeedSomethingToYieldEveryItem) {
    folder.write("pack/bucket.json", R"({"type": "item", "id": "bucket", "name": "Bucket"})");
    expect_only("bucket.json: nothing yields this item");
    change("creature", R"("health": 4)", R"("drops": [{"item": "bucket"}])");
    EXPECT_EQ(load().report(), "");
}

TEST_F(TinyRecords, AreFaultedForASiteInThePondByTheCheckButStillLoad) {
    change("item", "[2, -3]", "[18, 26]");
    expect_only("item.json: /caches/0/site: cannot be walked to from the start: it is at [18, 8]");
    EXPECT_TRUE(load(ValidationLevel::to_load).valid());
}

TEST_F(TinyRecords, AreFaultedForAStartUnderWater) {
    expect_fault("region", R"("at": [0, 18]})", R"("at": [18, 8]})", "/spots/0: cannot be walked to");
}

TEST_F(TinyRecords, NeedAsManySourcesOfAnItemAsAQuestAsksFor) {
    change("quest", R"("target": "spade")", R"("target": "spade", "count": 3)");
    expect_only(R"(quest.json: /steps/2: needs 3 of "spade", but only 1 can be had)");
    change("quest", R"("bits": 7)", R"("items": [{"item": "spade", "count": 2}])");
    expect_only("but only 1 can be had");
    change("dialogue", R"("start": "lost_spade")", R"("start": "lost_spade", "give": [{"item": "spade"}])");
    expect_only("but only 2 can be had");
    change("creature", R"("health": 4)", R"("drops": [{"item": "spade"}])");
    EXPECT_EQ(load().report(), "");
}

TEST_F(TinyRecords, CountWhatOtherQuestsTakeAway) {
    folder.write("pack/more.json", R"({"type": "quest", "id": "more", "title": "More", "steps":
        [{"id": "give", "kind": "deliver", "target": "mock", "item": "spade", "text": "Again"}]})");
    change("dialogue", R"("id": "hello",)", R"("id": "hello", "outcome": {"advance": "more"},)");
    expect_only(R"(more.json: /steps/0: needs 2 of "spade", with those delivered elsewhere, but only 1 can be had)");
}

TEST_F(TinyRecords, MayPlaceAPropMadeOfPartsAndSwapItInAChange) {
    folder.write("pack/prop.json",
                 R"({"type": "prop", "id": "cairn", "models": [{"id": "all", "parts": [{"shape": "box"}]}],
                                       "solids": [{"size": [2, 4], "height": 3, "climb": true}]})");
    change("region", R"("kind": "house")", R"("kind": "cairn")");
    change("region", R"("size": 100,)", R"("size": 100, "changes": [{"when": [{"flag": "spade_returned"}],
        "look": {"rock": "#000001"}, "swaps": [{"from": "cairn", "to": "well"}, {"from": "pine"}]}],)");
    const region::RegionDef record = load().content().regions.at("sandbox");
    EXPECT_EQ(record.props.at(0).made->solids.at(0).half, region::vec2(1, 2));
    const region::RegionDef& changed = *record.changes.at(0).region;
    EXPECT_EQ(changed.props.at(0).kind, region::PropKind::well);
    EXPECT_THAT(changed.scatters, testing::IsEmpty());
    EXPECT_EQ(changed.look.rock, 1U);
    expect_fault("region", R"("kind": "cairn")", R"("kind": "carin")",
                 R"(unknown prop "carin" (did you mean "cairn"?))");
    expect_fault("prop", R"("size": [2, 4],)", "", "must be a box with a size or a cylinder with a radius");
    expect_fault("prop", R"("box")", R"("blob")", "/models/0/parts/0/shape: found");
}

TEST_F(TinyRecords, NeedEveryNameInAScriptToLeadSomewhere) {
    folder.write("pack/script.json",
                 R"({"type": "script", "id": "dig", "site": {"spot": "sandbox_pit"}, "solved": "dug",
        "things": [{"id": "pail", "site": {"spot": "sandbox_hut"}, "use": "carry"},
                   {"id": "mat", "site": {"spot": "sandbox_pit"}, "use": "plate"},
                   {"id": "gate", "site": {"spot": "sandbox_pit"}, "use": "door", "to": "sandbox_gate"}],
        "triggers": [{"on": "place", "target": "mat", "when": [{"thing": "pail", "on": "mat"}, {"counter": "tries", "most": 2}],
                      "then": [{"do": "flag", "target": "dug"}], "otherwise": [{"do": "add", "target": "tries", "amount": 1}]}],
        "solution": [{"thing": "pail", "onto": "mat"}]})");
    EXPECT_EQ(load().report(), "");
    expect_fault("script", R"("target": "mat")", R"("target": "mt")",
                 R"(/triggers/0/target: unknown thing or group "mt")");
    expect_fault("script", R"("onto": "mat")", R"("onto": "pail")", R"(/solution/0/onto: unknown plate "pail")");
    expect_fault("script", R"("counter": "tries")", R"("counter": "try")",
                 R"(unknown counter, which no effect sets: "try")");
    expect_fault("script", R"(, "to": "sandbox_gate")", "", "/things/2/to: missing; must be the spot that it leads to");
    expect_fault("script", R"("use": "carry")", R"("use": "ride")", "/things/0/route: missing");
    expect_fault("script", R"("solved": "dug")", R"("solved": "dig")", "/solved: unknown flag");
    expect_fault("script", R"({"do": "flag")", R"({"do": "race"}, {"do": "flag")", "/race: missing");
    expect_fault("script", "sandbox_hut", "nowhere", "/things/0/site/spot: unknown spot");
}

TEST_F(TinyRecords, NeedAWayToComeFromAnEarlierSpot) {
    expect_fault("region", R"("at": [-5, 8])", R"("at": [-5, 8], "way": {"by": "climb", "from": "sandbox_pit"})",
                 "/spots/1/way/from: unknown spot, among those before this one");
}

TEST_F(TinyRecords, KeepTheSpotsAndMovesOfThoseThatTheyReplace) {
    std::filesystem::copy(folder.path() / "pack", folder.path() / "approved");
    change("region", R"("sandbox_hut")", R"("sandbox_shed")");
    std::string quest = folder.read("approved/quest.json");
    folder.write("approved/quest.json", quest.insert(quest.find(R"("bits")"), R"("moves": ["swim"], )"));
    const region::WorldContent content = load().content();
    EXPECT_EQ(content.regions.at("sandbox").spots.back().id, "sandbox_hut");
    EXPECT_THAT(content.quests.at("lost_spade").reward.moves, testing::ElementsAre(region::Move::swim));
}

TEST(ShippedRegions, PassEveryCheck) {
    EXPECT_EQ(support::read_content(files::shipped_folder(), {}, ValidationLevel::thorough).report(), "");
}

}  // namespace
}  // namespace content
