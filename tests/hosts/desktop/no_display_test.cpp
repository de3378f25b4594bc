// The real program on a machine with no display.
#include <gmock/gmock.h>

#include "hosts/desktop/process.hpp"
#include "support/scratch_folder.hpp"

namespace e2e {
namespace {

class NoDisplay : public testing::Test {
protected:
    int corridor(std::vector<std::string> command) const {
        command.insert(command.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER",
                                         "TMPDIR=" + folder.path().string(), CORRIDOR_PROGRAM, "--size", "320x180",
                                         "--data-dir", folder.path() / "data"});
        return Process(command, folder.path() / "output.log").wait();
    }

    bool is_picture(const std::filesystem::path& file) const {
        constexpr std::size_t more_than_a_flat_colour = 10000;
        const std::string bytes = folder.read(file);
        return bytes.starts_with("\x89PNG") && bytes.size() > more_than_a_flat_colour;
    }

    support::ScratchFolder folder;
};

TEST_F(NoDisplay, TheAutopilotPlaysAndSaysWhereItsPicturesAre) {
    ASSERT_EQ(corridor({"--seed", "1"}), 0) << folder.read("output.log");
    ASSERT_THAT(folder.names(), testing::ElementsAre(testing::StartsWith("corridor-demo-"), "output.log"));
    const std::filesystem::path pictures = folder.names()[0];
    EXPECT_THAT(folder.read("output.log"), testing::AllOf(testing::HasSubstr("no display"), testing::HasSubstr("score"),
                                                          testing::HasSubstr(folder.path() / pictures)));
    EXPECT_TRUE(is_picture(pictures / "run-90s.png"));
}

TEST_F(NoDisplay, TheGalleryHoldsEveryScreenAndBoss) {
    ASSERT_EQ(corridor({"--screenshot", folder.path() / "gallery", "--hud"}), 0) << folder.read("output.log");
    for (const std::string name : {"hub",
                                   "hub-hud",
                                   "menu-hud",
                                   "leaderboard-hud",
                                   "intro-hud",
                                   "stage-banner-hud",
                                   "pursuit-hud",
                                   "pause-hud",
                                   "caught",
                                   "game-over-hud",
                                   "game-over-boss-hud",
                                   "telegraph-flaky",
                                   "place-trunk",
                                   "place-cloud-landmark-1",
                                   "place-hull-doorway",
                                   "place-merge_grove",
                                   "place-machine_room-doorway-filmstrip",
                                   "stage-clear-hud",
                                   "boss-flaky_test_swarm",
                                   "boss-merge_conflict_hydra-entrance",
                                   "boss-legacy_monolith-defeat",
                                   "tutorial-hud",
                                   "ghost-hud",
                                   "show-me-way-hud",
                                   "replay-hud",
                                   "missions-hud",
                                   "codex-hud",
                                   "settings-controls-hud"}) {
        EXPECT_TRUE(is_picture("gallery/" + name + ".png")) << name;
    }
}

TEST_F(NoDisplay, AGalleryFolderThatCannotBeMadeIsBadInput) {
    EXPECT_EQ(corridor({"--screenshot", folder.write("taken", "")}), 2);
    EXPECT_THAT(folder.read("output.log"), testing::HasSubstr("taken: cannot make the folder"));
}

}  // namespace
}  // namespace e2e
