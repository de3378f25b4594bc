// The game as one of a desktop's programs. The screen is 640 x 360.
#include "data/saves/game_state.hpp"
#include "hosts/desktop/real_window.hpp"
#include "hosts/desktop/x_server.hpp"
#include "support/saved_in.hpp"

namespace e2e {
namespace {

class Desktop : public RealWindow {
protected:
    std::string display() const { return ":" + display_number(); }
    saves::Settings saved() const { return support::saved_in(folder.path() / "data").settings(); }
    Process start_with_no_size() const { return start({CORRIDOR_PROGRAM, "--data-dir", folder.path() / "data"}); }

    std::pair<int, int> size_once_shown() const {
        EXPECT_TRUE(eventually([&] { return shown_window(display()).has_value(); })) << folder.read("output.log");
        const WindowFacts facts = shown_window(display()).value_or(WindowFacts{});
        return {facts.width, facts.height};
    }

    void quit(Process& game) const {
        EXPECT_EQ(game.stop(), 0);
        EXPECT_TRUE(eventually([&] { return !shown_window(display()); }));
    }
};

// X's key codes.
constexpr const char* caps_lock_key = "66";
constexpr const char* angle_brackets_key = "94";

TEST_F(Desktop, CapsLockPausesWhenItIsMadeEsc) {
    for (const char* option : {"caps:escape", "caps:swapescape"}) {
        ASSERT_EQ(start({"setxkbmap", "-option", "", "-option", option}).wait(), 0);
        resumed_at = 0;
        Process game = start_game("runner");
        ASSERT_TRUE(traced("lane_left", "a"));
        press(caps_lock_key);
        EXPECT_TRUE(pauses()) << option;
    }
}

TEST_F(Desktop, TheAngleBracketsKeyAndARemappedCtrlWork) {
    folder.write("data/settings.json", R"({"meta":{"version":1},"bindings":{"jump":["<>","","","a"]}})");
    Process game = start_game("runner");
    ASSERT_TRUE(traced(R"("action":"jump")", angle_brackets_key));
    // SDL applies this itself only if it was there at the start.
    ASSERT_EQ(start({"setxkbmap", "-option", "ctrl:nocaps"}).wait(), 0);
    EXPECT_TRUE(traced(R"("action":"roll")", caps_lock_key));
}

TEST_F(Desktop, TheWindowIsFittedToTheScreenAndKeepsTheSizeThatItIsGiven) {
    Process first = start_with_no_size();
    EXPECT_EQ(size_once_shown(), std::pair(640, 360));
    tell_window({"windowsize", "400", "300"});
    ASSERT_TRUE(eventually([&] { return saved().window_width == 400; }));
    quit(first);

    Process with_a_flag = start_game("runner");
    EXPECT_EQ(size_once_shown(), std::pair(320, 180));
    tell_window({"windowsize", "350", "200"});
    ASSERT_TRUE(traced("lane_left", "a"));
    quit(with_a_flag);

    Process last = start_with_no_size();
    EXPECT_EQ(size_once_shown(), std::pair(400, 300));
}

TEST_F(Desktop, TheScreensaverIsHeldOffOnlyInPlayAndTheCompositorIsLeftAlone) {
    Process game = start({CORRIDOR_PROGRAM, "--scene", "runner", "--autopilot", "perfect", "--size", "320x180",
                          "--data-dir", folder.path() / "data", "--trace", folder.write("trace.jsonl", "")});
    ASSERT_TRUE(traced(R"("tick":30,)"));
    EXPECT_FALSE(shown_window(display()).value().bypasses_compositor);

    hasten_screensaver(display());
    const std::size_t so_far = trace().size();
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    const bool came_on = screensaver_on(display());
    // A machine that stalls makes the game pause itself.
    if (trace().find(R"("paused":true)", so_far) == std::string::npos) {
        EXPECT_FALSE(came_on);
        press("p");
    }
    EXPECT_TRUE(eventually([&] { return screensaver_on(display()); }));
}

}  // namespace
}  // namespace e2e
