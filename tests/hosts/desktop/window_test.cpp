#include <glm/geometric.hpp>

#include "data/saves/game_state.hpp"
#include "hosts/desktop/real_window.hpp"
#include "support/saved_in.hpp"
#include "support/tiny_region.hpp"

namespace e2e {
namespace {

using testing::HasSubstr;

TEST_F(RealWindow, PlaysFromTheHubToANameThatIsThereAtTheNextStart) {
    // The name is made of keys that also steer, pause and confirm.
    const std::string name = "Wasp Dad";
    // In the window's corner, since a card that the pointer is over would take the focus from the first.
    EXPECT_EQ(start({"xdotool", "mousemove", "470", "100"}).wait(), 0);
    Process first = start_game("hub");
    ASSERT_TRUE(traced("run_intro_ended", "Return")) << folder.read("output.log");
    ASSERT_TRUE(traced("lane_left", "a"));
    ASSERT_TRUE(traced("lane_right", "Right"));
    ASSERT_TRUE(traced(R"("action":"jump")", "space"));
    ASSERT_TRUE(traced(R"("action":"roll")", "s"));
    ASSERT_TRUE(traced("run_finished"));
    // The results take no press in their first moment, nor the field a letter before it has been drawn.
    EXPECT_EQ(start({"xdotool", "sleep", "1.5", "key", "Right", "Right", "Right", "Return", "sleep", "1.5"}).wait(), 0);
    EXPECT_EQ(start({"xdotool", "type", name}).wait(), 0);
    press("Return");
    ASSERT_TRUE(traced('"' + name + '"'));
    EXPECT_EQ(first.stop(), 0);

    resumed_at = 0;
    // The hub's first card is Ship It.
    Process second = start_game("runner", "ship");
    ASSERT_TRUE(traced("run_finished"));
    // The board that this run saw holds the first run too, and both go by the name that was typed.
    const std::string board = folder.read("data/leaderboard.json");
    EXPECT_THAT(trace(), testing::ContainsRegex("leaderboard_saved[^\n]*run_id[^\n]*run_id"));
    EXPECT_THAT(board, HasSubstr(name));
    EXPECT_THAT(board, testing::Not(HasSubstr("Hoppy")));
    EXPECT_EQ(second.stop(), 0);
}

TEST_F(RealWindow, AReboundKeyIsSavedAndWorksAtTheNextStart) {
    const auto saved = [&] { return support::saved_in(folder.path() / "data").settings(); };
    Process first = start_game("runner");
    ASSERT_TRUE(traced("lane_left", "a"));
    press("p");
    ASSERT_TRUE(pauses());
    // Settings, the Controls tab, the row for Jump, and its first key.
    for (const char* key : {"Down", "Down", "Return", "e", "e", "Down", "Down", "Return", "x"}) {
        press(key);
    }
    ASSERT_TRUE(eventually([&] { return saved().bindings.of(input::Action::jump)[0] == "X"; }));
    EXPECT_EQ(first.stop(), 0);

    resumed_at = 0;
    Process second = start_game("runner");
    ASSERT_TRUE(traced("lane_left", "a"));
    press("space");
    ASSERT_TRUE(traced("lane_right", "d"));
    EXPECT_THAT(trace(), testing::Not(HasSubstr(R"("action":"jump")")));
    EXPECT_TRUE(traced(R"("action":"jump")", "x"));
}

TEST_F(RealWindow, WatchesAReplayWithPauseSeekAndSpeed) {
    const std::filesystem::path file = folder.path() / "run.replay";
    ASSERT_EQ(start({CORRIDOR_PROGRAM, "sim", "--autopilot", "human", "--seconds", "600", "--record", file}).wait(), 0);
    Process viewer = start({CORRIDOR_PROGRAM, "replay", file, "--size", "320x180", "--data-dir", folder.path() / "data",
                            "--trace", folder.write("trace.jsonl", "")});
    ASSERT_TRUE(traced(R"("tick":30,)"));
    press("space");
    ASSERT_TRUE(pauses());
    // To the first boss and two chapters on, which is the second, and then as fast as it goes.
    for (const char* key : {"e", "e", "e", "Up", "Up", "Up", "space"}) {
        press(key);
    }
    resumed_at = std::string::npos;
    ASSERT_TRUE(traced(R"("event":"boss_defeated","kind":"merge_conflict_hydra")"));
    EXPECT_THAT(trace(), testing::Not(HasSubstr("flaky_test_swarm")));
    EXPECT_EQ(viewer.stop(), 0);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "data"));
}

TEST_F(RealWindow, TalksWalksAndComesBackToTheSamePlace) {
    folder.write("pack/yard.json", R"({"type": "region", "id": "yard", "name": "Yard", "size": 120, "start": "door",
        "spots": [{"id": "door", "at": [0, 20]}, {"id": "lawn", "at": [0, -10], "radius": 24, "name": "Lawn"}]})");
    folder.write("pack/host.json", R"({"type": "villager", "id": "host", "name": "Host", "title": "Host",
        "dialogue": "host", "routine": [{"hour": 0, "site": {"spot": "door", "offset": [0, 1]}}]})");
    folder.write("pack/talk.json", R"({"type": "dialogue", "id": "host", "openings": [{"line": "hello"}],
        "lines": [{"id": "hello", "text": "Hello.", "outcome": {"flag": "greeted"}}]})");
    const auto visit = [&] {
        return start({CORRIDOR_PROGRAM, "--scene", "region", "--region", "yard", "--content", folder.path() / "pack",
                      "--size", "320x180", "--data-dir", folder.path() / "data"});
    };
    const auto saved = [&] { return support::saved_in(folder.path() / "data").progress(); };

    Process first = visit();
    ASSERT_TRUE(eventually([&] {
        press("e");
        return saved().flags.contains("greeted");
    })) << folder.read("output.log");
    // Space ends the conversation, and after that only jumps.
    EXPECT_EQ(start({"xdotool", "keydown", "w"}).wait(), 0);
    ASSERT_TRUE(eventually([&] {
        press("space");
        return saved().landmarks.contains("lawn");
    }));
    EXPECT_EQ(start({"xdotool", "keyup", "w"}).wait(), 0);
    EXPECT_EQ(first.stop(), 0);
    const region::Visit left = saved().visits.at("yard");
    EXPECT_LT(left.at.y, 14.01f);

    // A quest that is met by standing on the lawn shows that the second visit has begun, and where.
    folder.write("pack/stand.json", R"({"type": "quest", "id": "stand", "title": "Stand", "summary": "Stand.",
        "steps": [{"id": "there", "kind": "reach", "target": "lawn", "text": "Stand there"}]})");
    Process second = visit();
    ASSERT_TRUE(eventually([&] { return saved().quests["stand"].done; })) << folder.read("output.log");
    EXPECT_EQ(second.stop(), 0);
    EXPECT_LT(glm::distance(saved().visits.at("yard").at, left.at), 0.05f);
}

TEST_F(RealWindow, BootsARegionFromAPackAndWalksToItsLandmark) {
    Process game = start({CORRIDOR_PROGRAM, "--content", support::tiny_region_folder(), "--scene", "region", "--region",
                          "sandbox", "--size", "320x180", "--data-dir", folder.path() / "data"});
    const auto saved = [&] { return support::saved_in(folder.path() / "data").progress(); };
    EXPECT_EQ(start({"xdotool", "keydown", "w"}).wait(), 0);
    ASSERT_TRUE(eventually([&] { return saved().landmarks.contains("sandbox_pit"); })) << folder.read("output.log");
    EXPECT_EQ(game.stop(), 0);
}

TEST_F(RealWindow, SaysOneLineAndPlaysOnWhenThereIsNoSoundCard) {
    // With an empty configuration ALSA knows of no card, whatever the machine has.
    const std::string no_cards = "ALSA_CONFIG_PATH=" + folder.write("alsa.conf", "").string();
    Process game = start({"ALSOFT_DRIVERS=alsa", no_cards, CORRIDOR_PROGRAM, "--scene", "runner", "--size", "320x180",
                          "--data-dir", folder.path() / "data", "--trace", folder.write("trace.jsonl", "")});
    ASSERT_TRUE(traced("chunk_spawned"));
    EXPECT_EQ(game.stop(), 0);
    EXPECT_EQ(folder.read("output.log"), "There is no sound device, so the game is silent.\n");
}

}  // namespace
}  // namespace e2e
