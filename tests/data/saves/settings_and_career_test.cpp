// The settings, the career and the daily boards.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "data/replays/calendar.hpp"
#include "data/saves/game_state.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace saves {
namespace {

class SettingsAndCareer : public testing::Test {
protected:
    GameState reopened() const { return support::saved_in(place.path()); }

    support::ScratchFolder place;
};

TEST_F(SettingsAndCareer, EverySettingComesBack) {
    Settings changed{true,
                     false,
                     FrameCap::at_144,
                     QualityChoice::high,
                     TextSize::larger,
                     55,
                     0,
                     95,
                     25,
                     300,
                     true,
                     true,
                     {true, true, true, true, 50}};
    changed.bindings.bind(input::Action::jump, 0, "W");
    changed.bindings.bind(input::Action::roll, input::pad_slot, "");
    reopened().change_settings(changed);
    EXPECT_EQ(reopened().settings(), changed);
}

TEST_F(SettingsAndCareer, SettingsThatAreLeftOutHaveTheirDefaults) {
    place.write("settings.json", "\xEF\xBB\xBF{\"meta\":{\"version\":1},\r\n\"game_speed\":50,\"frame_cap\":60}\r\n");
    const GameState state = reopened();
    EXPECT_EQ(state.settings(), (Settings{.frame_cap = FrameCap::at_60, .comfort = {.game_speed = 50}}));
    EXPECT_THAT(state.notices(), testing::IsEmpty());
}

TEST_F(SettingsAndCareer, SettingsAndControlsOfALaterReleaseSurviveARewrite) {
    place.write("settings.json", R"({"meta":{"version":1},"rumble":50,"subtitles":{"size":3},
        "bindings":{"jump":["X","","",""],"glide":["V","","","y"]}})");
    GameState state = reopened();
    Settings changed = state.settings();
    changed.rumble = 0;
    changed.bindings.bind(input::Action::jump, 0, "Y");
    state.change_settings(changed);
    EXPECT_THAT(state.notices(), testing::ElementsAre(testing::HasSubstr(R"("bindings/glide" is an unknown name)"),
                                                      testing::HasSubstr(R"("subtitles" is an unknown name)")));
    EXPECT_EQ(reopened().settings(), changed);

    std::string written = place.read("settings.json");
    std::erase_if(written, [](char letter) { return letter == ' ' || letter == '\n'; });
    EXPECT_THAT(written, testing::HasSubstr(R"("glide":["V","","","y"]})"));
    EXPECT_THAT(written, testing::HasSubstr(R"("subtitles":{"size":3})"));
}

TEST_F(SettingsAndCareer, SettingsFromBeforeRetryKeepWhatTheyBoundToItsKey) {
    place.write("settings.json", R"({"meta":{"version":1},"bindings":{"roll":["R","","","b"]}})");
    const input::Bindings bindings = reopened().settings().bindings;
    EXPECT_EQ(bindings.actions_of(input::Device::keyboard, "R"), input::Actions{input::Action::roll});
    EXPECT_EQ(bindings.of(input::Action::retry), (input::Bindings::Slots{"", "", "", "y"}));
}

TEST_F(SettingsAndCareer, OneSenselessSettingCostsNoOther) {
    place.write("settings.json", R"({"meta":{"version":1},"quality":"ultra","music_volume":20})");
    EXPECT_THAT(reopened().notices(), testing::ElementsAre(testing::HasSubstr("settings.json.damaged")));
    EXPECT_EQ(reopened().settings(), Settings{.music_volume = 20});
}

TEST_F(SettingsAndCareer, TheNoticeOfADamagedFileNamesWhatIsWrongInIt) {
    place.write("leaderboard.json", R"({"meta":{"version":2}})");
    place.write("save.json", R"({"meta":{"version":"two"},"player_name":"Ada"})");
    place.write("settings.json", R"({"meta":{"version":1},"music_volume":[20]})");
    EXPECT_THAT(reopened().notices(),
                testing::ElementsAre(testing::HasSubstr(R"(leaderboard.json: "entries" is missing)"),
                                     testing::HasSubstr(R"("meta/version" is "two", which is not a number)"),
                                     testing::HasSubstr(R"("music_volume" is [20], which is not a number)")));
}

TEST_F(SettingsAndCareer, TheNoticeOfADamagedFileLeadsIntoItsListsAndObjects) {
    place.write("leaderboard.json", R"({"meta":{"version":2},"entries":[{"score":9},{"score":null}]})");
    place.write("save.json", R"({"meta":{"version":2},"player_name":"Ada","progress":{"bits":3,"items":{"a":"x"}}})");
    EXPECT_THAT(reopened().notices(), testing::ElementsAre(testing::HasSubstr(R"("entries/1/score" is null)"),
                                                           testing::HasSubstr(R"("progress/items/a" is "x")")));
}

TEST_F(SettingsAndCareer, ASettingThatCannotBeSavedStillCounts) {
    place.write("settings.json", R"({"meta":{"version":99}})");
    GameState state = reopened();
    state.change_settings({.rumble = 0});
    EXPECT_EQ(state.settings().rumble, 0);
    EXPECT_EQ(place.read("settings.json"), R"({"meta":{"version":99}})");
}

TEST_F(SettingsAndCareer, TwoCopiesKeepEachOthersSettings) {
    reopened().change_settings({.invert_x = true});
    GameState first = reopened();
    GameState second = reopened();
    first.change_settings({.music_volume = 20});
    second.change_settings({.rumble = 0, .invert_x = true});
    EXPECT_EQ(reopened().settings(), (Settings{.music_volume = 20, .rumble = 0}));
}

TEST_F(SettingsAndCareer, SettingsWhoseFileHasGoneAreAllSavedWithTheNextChange) {
    GameState state = reopened();
    state.change_settings({.music_volume = 20});
    std::filesystem::remove(place.path() / "settings.json");
    state.change_settings({.music_volume = 20, .rumble = 0});
    EXPECT_EQ(reopened().settings(), state.settings());
}

TEST_F(SettingsAndCareer, TwoCopiesAddTheirRunsTogether) {
    GameState first = reopened();
    GameState second = reopened();
    first.add_to_career({.totals = {{"runs", 1}}, .bests = {{"score", 90}}, .met = {"a"}});
    second.add_to_career({.totals = {{"runs", 2}}, .bests = {{"score", 40}}, .met = {"b"}});
    EXPECT_EQ(reopened().career(), (Career{.totals = {{"runs", 3}}, .bests = {{"score", 90}}, .met = {"a", "b"}}));
}

TEST_F(SettingsAndCareer, ACareerThatFailedToSaveIsSavedOnceWithTheNext) {
    const auto obstacle = place.write("career.json.tmp/in the way", "");
    GameState state = reopened();
    state.add_to_career({.totals = {{"runs", 1}}});
    EXPECT_EQ(state.career().total("runs"), 1);
    std::filesystem::remove_all(obstacle.parent_path());
    state.add_to_career({.totals = {{"runs", 1}}});
    EXPECT_EQ(reopened().career().total("runs"), 2);
}

TEST_F(SettingsAndCareer, EachDayHasItsOwnBoardAndTheLastThirtyAreKept) {
    GameState state = reopened();
    for (int day = 1; day <= 31; ++day) {
        EXPECT_EQ(state.submit({.run_id = "run", .score = day}, fmt::format("2026-12-{:02}", day)).rank, 1);
    }
    const GameState later = reopened();
    EXPECT_THAT(later.leaderboard().entries(), testing::IsEmpty());
    EXPECT_THAT(later.leaderboard("2026-12-01").entries(), testing::IsEmpty());
    EXPECT_EQ(later.leaderboard("2026-12-02").entries().at(0).score, 2);
}

TEST(Calendar, TurnsAtMidnightUtc) {
    // 2000-03-01 was day 11,017.
    constexpr std::int64_t midnight = std::int64_t{11'017} * 86'400;
    EXPECT_EQ(replays::day_of(midnight - 1), "2000-02-29");
    EXPECT_EQ(replays::daily_seed(replays::day_of(midnight)), 20'000'301);
    EXPECT_EQ(replays::daily_seed("yesterday!"), std::nullopt);
}

}  // namespace
}  // namespace saves
