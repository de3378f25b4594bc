#include "data/saves/transfer.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "data/saves/data_folder.hpp"

namespace saves {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Transfer : public DataFolder {
protected:
    static region::WorldContent one_quest() {
        region::WorldContent world;
        world.quests["errand"] = {.id = "errand", .steps = {{.id = "walk"}, {.id = "gather"}, {.id = "return"}}};
        return world;
    }

    static void play(GameState& state, const std::string& id, int score, int time, const std::string& day = {}) {
        state.submit({.run_id = id, .name = "Ada", .score = score, .submitted_at = time}, day);
        state.record_run(id, {.claims = {.score = score}, .name = "Ada"});
    }

    static std::vector<std::string> ids_on(const Leaderboard& board) {
        std::vector<std::string> ids;
        std::ranges::transform(board.entries(), std::back_inserter(ids), &LeaderboardEntry::run_id);
        return ids;
    }

    void SetUp() override {
        play(there, "first", 50, 1);
        play(there, "daily", 20, 2, "2026-12-26");
        there.submit({.run_id = "later-rules", .score = 3}, "", runner::RulesetId{"classic", 2});
        there.rename("", "Clover");
        there.add_to_career({.totals = {{"runs", 2}, {"jumps", 9}}, .bests = {{"score", 50}}, .met = {"tutorial"}});
        there.progress() = {.quests = {{"errand", {.step = "gather", .count = 1}}},
                            .tracked = "errand",
                            .items = {{"carrot", 3}},
                            .bits = 40,
                            .flags = {"met"},
                            .visits = {{"meadow", {.at = {1.1f, 2}, .hour = 7.3f}}}};
        there.save_progress();
        Settings settings{.master_volume = 35, .comfort = {.no_flashes = true}};
        settings.bindings.bind(input::Action::jump, 0, "J");
        there.change_settings(settings);
    }

    std::string edited(const std::function<void(nlohmann::json&)>& edit) {
        nlohmann::json document = nlohmann::json::parse(there.export_all().text);
        edit(document);
        return document.dump();
    }

    void expect_refusal(const std::string& text, const std::string& cause) {
        const std::vector<std::string> before = folder.names();
        const auto import = [&] { here.import_all({"x.json", text}); };
        EXPECT_THAT(import, testing::ThrowsMessage<core::InputError>(says(cause)));
        EXPECT_EQ(folder.names(), before) << cause;
    }

    region::WorldContent content = one_quest();
    GameState there{std::make_shared<MemoryStore>(), content};
    GameState here = support::saved_in(folder.path(), content);
};

TEST_F(Transfer, IntoAnEmptyStoreGivesExactlyWhatWasExported) {
    const core::NamedText file = there.export_all();
    EXPECT_EQ(file.name, "corridor-saves.json");
    EXPECT_EQ(here.import_all(file), "Imported the saves of Clover: a career of 2 runs and 2 new replays.");
    GameState later = support::saved_in(folder.path(), content);
    for (GameState* state : {&here, &later}) {
        EXPECT_EQ(state->player_name(), "Clover");
        EXPECT_EQ(state->progress(), there.progress());
        EXPECT_EQ(state->career(), there.career());
        EXPECT_EQ(state->settings(), there.settings());
        EXPECT_THAT(ids_on(state->leaderboard("2026-12-26")), ElementsAre("daily"));
        EXPECT_THAT(ids_on(state->leaderboard("", runner::RulesetId{"classic", 2})), ElementsAre("later-rules"));
        EXPECT_EQ(state->export_all().text, file.text);
        EXPECT_THAT(state->notices(), testing::IsEmpty());
    }
}

TEST_F(Transfer, UnitesTheBoardsAndGivesATieToTheEarlierRun) {
    play(here, "best", 60, 5);
    play(here, "tied", 50, 6);
    play(here, "ours", 30, 7, "2026-12-26");
    here.import_all(there.export_all());
    EXPECT_THAT(ids_on(here.leaderboard()), ElementsAre("best", "first", "tied"));
    EXPECT_THAT(ids_on(here.leaderboard("2026-12-26")), ElementsAre("ours", "daily"));
    EXPECT_THAT(here.replays().ids(), UnorderedElementsAre("best", "tied", "ours", "first", "daily"));
}

TEST_F(Transfer, TakesTheGreaterOfEachFigureAndKeepsOurNameAndOurWindow) {
    here.rename("", "Bramble");
    here.add_to_career({.totals = {{"runs", 5}, {"jumps", 1}}, .bests = {{"score", 10}}, .met = {"boss/a"}});
    Settings ours{.fullscreen = true, .vsync = false, .frame_cap = FrameCap::at_30, .quality = QualityChoice::low};
    ours.window_width = 800;
    here.change_settings(ours);
    here.import_all(there.export_all());
    EXPECT_EQ(here.player_name(), "Bramble");
    EXPECT_EQ(here.career(), (Career{{{"runs", 5}, {"jumps", 9}}, {{"score", 50}}, {"boss/a", "tutorial"}}));
    ours.master_volume = 35;
    ours.comfort.no_flashes = true;
    ours.bindings = there.settings().bindings;
    EXPECT_EQ(here.settings(), ours);
    EXPECT_EQ(open().settings(), ours);
}

TEST_F(Transfer, LeavesOurSettingsIfTheOtherNeverChoseAny) {
    there.import_all(here.export_all());
    EXPECT_TRUE(there.settings().comfort.no_flashes);
}

TEST_F(Transfer, UnitesProgressAndPaysNothingTwiceThoughOursWasUnsaved) {
    here.progress() = {.quests = {{"errand", {.step = "walk", .count = 4}}, {"other", {.done = true}}},
                       .items = {{"carrot", 1}, {"spade", 1}},
                       .bits = 25,
                       .flags = {"waved"}};
    here.import_all(there.export_all());
    here.progress().bits += 1;
    here.save_progress();
    region::Progress expected = there.progress();
    expected.quests["other"].done = true;
    expected.items["spade"] = 1;
    expected.flags.insert("waved");
    expected.bits = 41;
    EXPECT_EQ(open().progress(), expected);
}

TEST_F(Transfer, AddsUpWhatCameFromDifferentCachesUnlessItHasBeenUsed) {
    there.progress().taken = {"key/east", "gem/east"};
    there.progress().items = {{"key", 1}};
    here.progress().taken = {"key/west"};
    here.progress().items = {{"key", 1}};
    for (int time = 0; time < 2; ++time) {
        here.import_all(there.export_all());
        EXPECT_THAT(here.progress().items, ElementsAre(testing::Pair("key", 2)));
    }
}

TEST_F(Transfer, ChangesNothingTheSecondTimeNorWhenItComesBack) {
    for (int run = 0; run < 10; ++run) {
        play(here, fmt::format("ours-{}", run), 45 + run, 10 + run);
    }
    here.keep_replay("first", {.claims = {.score = 1}});
    here.import_all(there.export_all());
    const core::NamedText once = here.export_all();
    EXPECT_THAT(here.import_all(there.export_all()), says("0 new replays"));
    here.import_all(once);
    EXPECT_EQ(here.export_all().text, once.text);
    // Two runs had one name.
    EXPECT_EQ(here.replays().peek("first").claims.score, 1);
    EXPECT_EQ(here.replays().peek("first-2").claims.score, 50);
}

TEST_F(Transfer, DoesNotMakeTheNextRunRemoveReplays) {
    for (int run = 0; run < ReplayLibrary::spare_capacity; ++run) {
        there.record_run(fmt::format("theirs-{}", run), {});
    }
    here.record_run("ours", {});
    here.import_all(there.export_all());
    here.record_run("next", {});
    EXPECT_EQ(here.replays().ids().size(), 2 + ReplayLibrary::spare_capacity + 2);
}

TEST_F(Transfer, ReadsAFileThatAnEditorHasSavedOnWindows) {
    const std::string original = there.export_all().text;
    core::NamedText file{"saves (1).txt", "\xEF\xBB\xBF"};
    for (const char letter : nlohmann::json::parse(original).dump(4)) {
        file.text += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    EXPECT_TRUE(GameState::is_export(file));
    here.import_all(file);
    EXPECT_EQ(here.export_all().text, original);
}

TEST_F(Transfer, RefusesAFaultyFileWithItsCauseAndWritesNothing) {
    const std::string whole = there.export_all().text;
    for (std::size_t length = 0; length + 1 < whole.size(); length += 97) {
        expect_refusal(whole.substr(0, length), "x.json: cut short");
    }
    expect_refusal("[]", "x.json: not exported saves");
    expect_refusal(whole + std::string(max_export_mebibytes * core::mebibyte, ' '), "the limit of 32 MiB");
    expect_refusal(edited([](auto& all) { all["version"] = 3; }), "a newer version");
    expect_refusal(edited([](auto& all) { all["files"].erase("career.json"); }), "career.json\" is missing");
    expect_refusal(edited([](auto& all) { all["files"]["save.json"]["progress"]["bits"] = -1; }), "bits\" is -1");
    expect_refusal(edited([](auto& all) { all["replays"]["first"] = "{}"; }), "the replay \"first\": not a replay");
    const std::string endless(core::mebibyte, 'a');
    expect_refusal(edited([&](auto& all) { all["files"]["leaderboard.json"]["entries"][0]["run_id"] = endless; }),
                   "the limit of 1 MiB");
}

TEST_F(Transfer, RefusesANameThatIsNotThatOfAPlainFile) {
    for (const std::string& name : {std::string("../save"), std::string("a/b"), std::string("..\\a"), std::string(),
                                    std::string("a\0b", 3), std::string(300, 'a')}) {
        expect_refusal(edited([&](auto& all) { all["replays"][name] = all["replays"]["first"]; }), "a plain file");
    }
    expect_refusal(edited([](auto& all) { all["files"]["../other.json"] = 1; }), "is an unknown name");
}

TEST_F(Transfer, ImportsNothingWhileOneOfOurFilesIsFromANewerVersion) {
    folder.write("career.json", R"({"meta": {"version": 99}})");
    expect_refusal(there.export_all().text, "Nothing has been imported");
}

TEST_F(Transfer, ExportsOddlyNamedReplaysAndTellsOfOneThatIsDamaged) {
    here.keep_replay(".caf\xE9", {});
    folder.write("replays/torn.replay", "{");
    there.import_all(here.export_all());
    EXPECT_THAT(there.replays().ids(), UnorderedElementsAre("first", "daily", "_caf"));
    EXPECT_THAT(here.notices(), ElementsAre(says("torn.replay", "not been exported")));
}

TEST_F(Transfer, LeavesOutWhatAnImportWouldRefuseButNoReplayOfABoard) {
    for (std::size_t run = 0; run < max_exported_replays; ++run) {
        there.keep_replay(std::to_string(1'800'000'000 + run), {});
    }
    GameState other;
    other.import_all(there.export_all());
    EXPECT_THAT(there.notices(), ElementsAre(says("lacks the oldest 2")));
    EXPECT_EQ(other.replays().ids().size(), max_exported_replays);
    EXPECT_EQ(other.replays().peek("first").claims.score, 50);
}

TEST_F(Transfer, ExportsPlayThatCouldNotBeSaved) {
    GameState blocked = support::saved_in(folder.write("a-file", "") / "data", content);
    blocked.progress().bits = 90;
    blocked.save_progress();
    blocked.add_to_career({.totals = {{"runs", 7}}});
    there.import_all(blocked.export_all());
    EXPECT_EQ(there.progress().bits, 90);
    EXPECT_EQ(there.career().total("runs"), 7);
}

TEST_F(Transfer, KnowsACutExportFromAReplayThatOnlyMentionsOne) {
    EXPECT_TRUE(GameState::is_export({"a", there.export_all().text.substr(0, 40)}));
    EXPECT_FALSE(GameState::is_export({"a", replays::replay_text({.name = "corridor-saves"})}));
}

}  // namespace
}  // namespace saves
