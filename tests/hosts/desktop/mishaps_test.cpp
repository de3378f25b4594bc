// What players' machines do to games.
#include <csignal>

#include "data/saves/game_state.hpp"
#include "hosts/desktop/real_window.hpp"
#include "support/saved_in.hpp"

namespace e2e {
namespace {

class Mishaps : public RealWindow {};

TEST_F(Mishaps, ASuspendedRunComesBackPausedAndSurvivesAResizeAndBeingHidden) {
    Process game = start_game("runner");
    ASSERT_TRUE(traced("lane_left", "a"));
    game.signal(SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    game.signal(SIGCONT);
    ASSERT_TRUE(pauses());
    ASSERT_TRUE(traced("lane_right", "d"));

    tell_window({"windowsize", "1", "1", "windowsize", "300", "170"});
    ASSERT_TRUE(traced(R"("action":"jump")", "space"));
    tell_window({"windowunmap"});
    ASSERT_TRUE(pauses());
    tell_window({"windowmap", "--sync"});
    EXPECT_EQ(game.stop(), 0);
}

TEST_F(Mishaps, AKeyHeldAsFocusLeavesDoesNotStick) {
    Process game = start_game("runner");
    ASSERT_TRUE(traced("lane_left", "a"));
    EXPECT_EQ(start({"xdotool", "keydown", "s"}).wait(), 0);
    ASSERT_TRUE(traced(R"("action":"roll")"));
    // Its release goes to another window, as after Alt+Tab.
    tell_window({"windowunmap", "--sync"});
    EXPECT_EQ(start({"xdotool", "keyup", "s"}).wait(), 0);
    ASSERT_TRUE(pauses());
    tell_window({"windowmap", "--sync", "windowfocus", "--sync"});
    ASSERT_TRUE(traced("roll_end"));
    const std::size_t so_far = trace().size();
    EXPECT_TRUE(eventually([&] {
        press("s");
        return trace().find(R"("action":"roll")", so_far) != std::string::npos;
    }));
}

TEST_F(Mishaps, KeysGoByPositionWhateverTheLayoutAndTheFoldersName) {
    ASSERT_EQ(start({"setxkbmap", "fr"}).wait(), 0);
    const std::filesystem::path data = folder.path() / "données d'été \xFF";
    Process game = start({"LC_ALL=C.UTF-8", CORRIDOR_PROGRAM, "--scene", "runner", "--seed", "1", "--size", "320x180",
                          "--data-dir", data, "--trace", folder.write("trace.jsonl", "")});
    // X's key code for where A is on a US keyboard, and Q on a French one.
    ASSERT_TRUE(traced("lane_left", "38"));
    ASSERT_TRUE(traced("run_finished"));
    EXPECT_EQ(game.stop(), 0);
    EXPECT_TRUE(std::filesystem::exists(data / "leaderboard.json"));
}

TEST_F(Mishaps, NumbersAreReadAlikeInEveryLocale) {
    // SDL takes up the player's locale while it starts. Were that left in force, the JSON parser, which copes with a
    // decimal comma, would stop at every decimal point under Pashto, whose own is two bytes long.
    ASSERT_EQ(start({"localedef", "-i", "ps_AF", "-f", "UTF-8", folder.path() / "ps_AF.UTF-8"}).wait(), 0)
        << folder.read("output.log");
    const std::string locales = "LOCPATH=" + folder.path().string();
    ASSERT_EQ(start({locales, "LC_ALL=ps_AF.UTF-8", "locale", "decimal_point"}).wait(), 0);
    ASSERT_THAT(folder.read("output.log"), testing::HasSubstr("\u066B"));

    folder.write("data/settings.json", R"({"meta":{"version":1},"music_volume":0.25e2})");
    const auto saved = [&] { return support::saved_in(folder.path() / "data").settings(); };
    Process game = start({locales, "LC_ALL=ps_AF.UTF-8", CORRIDOR_PROGRAM, "--scene", "runner", "--size", "320x180",
                          "--data-dir", folder.path() / "data", "--trace", folder.write("trace.jsonl", "")});
    ASSERT_TRUE(traced("lane_left", "a")) << folder.read("output.log");
    // This makes it write back what it has read.
    press("F11");
    ASSERT_TRUE(eventually([&] { return saved().fullscreen; }));
    EXPECT_EQ(saved().music_volume, 25);
    EXPECT_EQ(game.stop(), 0);
}

TEST_F(Mishaps, ALostSoundDeviceComesBack) {
    // OpenAL's writer of WAV files gives up its device when a write fails.
    const std::filesystem::path outlet = folder.path() / "output.wav";
    std::filesystem::create_symlink("/dev/full", outlet);
    const auto options = folder.write("alsoft.conf", "[wave]\nfile = " + outlet.string() + "\n");
    Process game =
        start({"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + options.string(), CORRIDOR_PROGRAM, "--scene", "runner",
               "--size", "320x180", "--data-dir", folder.path() / "data", "--trace", folder.write("trace.jsonl", "")});
    ASSERT_TRUE(traced(R"("tick":30,)"));
    std::filesystem::remove(outlet);
    EXPECT_TRUE(eventually([&] {
        const std::string heard = folder.read("output.wav");
        return std::ranges::count_if(heard, [](char byte) { return byte != 0; }) > 100'000;
    }));
    EXPECT_EQ(game.stop(), 0);
}

TEST_F(Mishaps, SoundComesWhenADeviceDoesThoughThereWasNoneAtLaunch) {
    // OpenAL's writer of WAV files has no device until the file's folder is there.
    const std::filesystem::path outlet = folder.path() / "card" / "output.wav";
    const auto options = folder.write("alsoft.conf", "[wave]\nfile = " + outlet.string() + "\n");
    Process game = start({"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + options.string(), CORRIDOR_PROGRAM, "--size",
                          "320x180", "--data-dir", folder.path() / "data"});
    ASSERT_TRUE(eventually([&] { return !folder.read("output.log").empty(); }));
    std::filesystem::create_directory(outlet.parent_path());
    EXPECT_TRUE(eventually([&] {
        return std::ranges::count_if(folder.read("card/output.wav"), [](char byte) { return byte != 0; }) > 50'000;
    }));
    EXPECT_EQ(game.stop(), 0);
    EXPECT_EQ(folder.read("output.log"), "There is no sound device, so the game is silent.\n");
}

TEST_F(Mishaps, TooOldAnOpenGlGetsAMessageThatSaysWhatToDo) {
    Process game = start({"MESA_GL_VERSION_OVERRIDE=2.1", CORRIDOR_PROGRAM, "--data-dir", folder.path() / "data"});
    EXPECT_EQ(game.wait(), 1);
    EXPECT_THAT(folder.read("output.log"), testing::HasSubstr("needs OpenGL 3.3 and cannot get it. Install or update"));
}

}  // namespace
}  // namespace e2e
