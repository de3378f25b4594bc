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
                 R"(/openings/0/when/0/flag: unknown flag, which no line raises: "x")");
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

TEST(ShippedRegions, PassEveryCheck) {
    EXPECT_EQ(support::read_content(files::shipped_folder(), {}, ValidationLevel::thorough).report(), "");
}

}  // namespace
}  // namespace content
