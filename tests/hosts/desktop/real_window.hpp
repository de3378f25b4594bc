// The real program, in a real window on an X server of the test's own, played with real key presses. Every wait is
// for something that the program has written, so a loaded machine only makes it slower.
#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <functional>
#include <thread>

#include "hosts/desktop/process.hpp"
#include "support/scratch_folder.hpp"

namespace e2e {

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        // The server picks a free display, and prints its number on a line once it is ready.
        ASSERT_TRUE(eventually([&] { return !display_number().empty(); })) << folder.read("server.log");
    }

    std::string display_number() const {
        std::istringstream lines(folder.read("server.log"));
        for (std::string line; std::getline(lines, line) && !lines.eof();) {
            if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) {
                return line;
            }
        }
        return "";
    }

    static bool eventually(const std::function<bool()>& reached) {
        const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(90);
        while (!reached()) {
            if (std::chrono::steady_clock::now() > give_up) {
                return false;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        return true;
    }

    Process start(std::vector<std::string> command) const {
        command.insert(command.begin(), {"env", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=x11", "ALSOFT_DRIVERS=null",
                                         "DBUS_SESSION_BUS_ADDRESS=disabled:", "DISPLAY=:" + display_number()});
        return {command, folder.path() / "output.log"};
    }

    Process start_game(const std::string& scene, const std::string& mode = "classic") const {
        return start({CORRIDOR_PROGRAM, "--scene", scene, "--mode", mode, "--seed", "1", "--size", "320x180",
                      "--data-dir", folder.path() / "data", "--trace", folder.write("trace.jsonl", "")});
    }

    void press(const std::string& key) const { EXPECT_EQ(start({"xdotool", "key", key}).wait(), 0); }

    void tell_window(std::vector<std::string> order) const {
        order.insert(order.begin(), {"xdotool", "search", "--name", "Codebase Corridor"});
        EXPECT_EQ(start(order).wait(), 0);
    }

    bool pauses() const {
        return eventually([&] { return trace().find(R"("paused":true)", resumed_at) != std::string::npos; });
    }

    std::string trace() const { return folder.read("trace.jsonl"); }

    /// Waits for `text` in the trace, pressing `key` meanwhile if there is one. A machine that stalls makes the game
    /// pause itself, so this resumes it as a player would.
    bool traced(const std::string& text, const std::string& key = "") {
        return eventually([&] {
            const std::string so_far = trace();
            if (so_far.find(text) != std::string::npos) {
                return true;
            }
            if (const std::size_t pause = so_far.find(R"("paused":true)", resumed_at); pause != std::string::npos) {
                resumed_at = pause + 1;
                press("Escape");
            } else if (!key.empty()) {
                press(key);
            }
            return false;
        });
    }

    support::ScratchFolder folder;
    Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset"},
                   folder.write("server.log", "")};
    std::size_t resumed_at = 0;
};

}  // namespace e2e
