// A track's whole life in the real window: one player builds and sends it, and another plays it and sends a run back.
#include <csignal>
#include <nlohmann/json.hpp>

#include "data/saves/track_library.hpp"
#include "data/tracks/track_code.hpp"
#include "hosts/desktop/real_window.hpp"
#include "hosts/desktop/x_server.hpp"
#include "present/editor/screen/editor_layout.hpp"
#include "present/editor/screen/timeline_map.hpp"
#include "present/runner/menus/track_result_layout.hpp"
#include "system/files/folder_store.hpp"

namespace e2e {
namespace {

class TracksWindow : public RealWindow {
protected:
    using Words = std::vector<std::string>;

    Process start_as(const std::string& player, Words flags) {
        resumed_at = 0;
        flags.insert(flags.begin(), {CORRIDOR_PROGRAM, "--size", "320x180", "--data-dir", folder.path() / player,
                                     "--trace", folder.write("trace.jsonl", "")});
        return start(flags);
    }

    std::string server_name() const { return ":" + display_number(); }

    /// Keys wait for a window that is up, however long its first frame takes.
    bool window_is(bool up) const {
        return eventually([&] { return shown_window(server_name()).has_value() == up; });
    }

    void keys(Words names) const {
        names.insert(names.begin(), {"xdotool", "key"});
        EXPECT_EQ(start(names).wait(), 0);
    }

    void point_at(ui::vec2 place, const std::string& deed) const {
        const ui::vec2 pixel = grid.to_pixels(place);
        tell_window({"mousemove", "--window", "%1", std::to_string(std::lround(pixel.x)),
                     std::to_string(std::lround(pixel.y))});
        EXPECT_EQ(start({"xdotool", deed, "1"}).wait(), 0);
    }

    /// An empty track until the shelf has one.
    runner::TrackDef kept_by(const std::string& player, saves::Shelf shelf) const {
        const auto store = files::folder_store(folder.path() / player);
        const saves::TrackLibrary library(*store);
        const Words ids = library.ids(shelf);
        return ids.empty() ? runner::TrackDef{.length = 0} : library.read(shelf, ids.front());
    }

    runner::TrackDef draft() const { return kept_by("author", saves::Shelf::drafts); }

    /// Does `ask` until the clipboard has a link of this kind, and returns that.
    std::string link_copied(const std::string& kind, const std::function<void()>& ask) const {
        std::string link;
        EXPECT_TRUE(eventually([&] {
            ask();
            link = clipboard_of(server_name());
            return link.find(kind) != std::string::npos;
        })) << folder.read("output.log");
        return link;
    }

    nlohmann::json answer_to(Words command) const {
        command.insert(command.begin(), CORRIDOR_PROGRAM);
        EXPECT_EQ(Process(command, folder.write("answer.json", "")).wait(), 0);
        return nlohmann::json::parse(folder.read("answer.json"));
    }

    nlohmann::json traced_result() {
        EXPECT_TRUE(traced(R"("leaderboard_error":0}})")) << folder.read("output.log");
        const std::string lines = trace();
        const std::size_t event = lines.find("run_finished");
        const std::size_t from = lines.rfind('\n', event) + 1;
        return nlohmann::json::parse(lines.substr(from, lines.find('\n', event) - from)).at("result");
    }

    /// A hazard that Hoppy passes by standing still, a chunk of commits, and a name. Then the program is killed.
    void build(const std::string& title) {
        Process editor = start_as("author", {"--scene", "editor"});
        ASSERT_TRUE(window_is(true)) << folder.read("output.log");
        // Keys first, since SDL drops a click that comes with the focus. They end it after 3 bars, and take a wall.
        keys({"Next", "shift+f", "Home", "4"});
        ASSERT_TRUE(eventually([&] { return draft().length == 3 * runner::pulses_a_bar; }));
        const present::editing::EditorLayout layout(grid);
        present::editing::TimelineMap map;
        map.fit(layout.timeline, layout.overview, 0);
        point_at(map.row(0).at(0.2f, 0.5f), "mousedown");
        point_at(map.row(2).at(0.2f, 0.5f), "mouseup");
        ASSERT_TRUE(eventually([&] { return draft().items.size() == 1 && draft().items.front().lane == 2; }));

        // A field takes no letter in the frame that opens it. These keys all come in one, so the save of their edits
        // shows that it has passed. They stamp the first chunk, and go by Share to the name.
        editor.signal(SIGSTOP);
        keys({"Right", "9", "Return", "Escape"});
        keys({"Tab", "Down", "Down", "Return", "Right", "Right", "Right", "Return"});
        editor.signal(SIGCONT);
        ASSERT_TRUE(eventually([&] { return draft().items.size() > 1; }));
        EXPECT_EQ(start({"xdotool", "type", title}).wait(), 0);
        press("Return");
        ASSERT_TRUE(eventually([&] { return draft().name == title; })) << draft().name;
        editor.signal(SIGKILL);
        EXPECT_EQ(editor.wait(), -1);
        ASSERT_TRUE(window_is(false));
    }

    const ui::Grid grid{{320, 180}};
};

TEST_F(TracksWindow, ATrackIsBuiltOutlivesAKillAndIsSentPlayedAndRaced) {
    // It is made of keys that also play, mirror, mark and steer.
    const std::string title = "Warm pad 9";
    ASSERT_NO_FATAL_FAILURE(build(title));

    const auto file = std::filesystem::directory_iterator(folder.path() / "author/tracks/drafts")->path();
    Process author = start_as("author", {"--scene", "editor", "--track", file});
    ASSERT_TRUE(window_is(true)) << folder.read("output.log");
    keys({"Tab", "Down", "Down", "Return", "Return"});
    const std::string link = link_copied("#track=", [] {});
    EXPECT_LT(link.size(), 2000U);
    EXPECT_EQ(tracks::decode_track(link), draft());
    EXPECT_EQ(answer_to({"track", "check", link}).at("fair"), true);

    // The author's window must stay up to hand over the clipboard. Until the friend's covers it, it ignores the keys.
    Process guest = start_as("friend", {});
    ASSERT_TRUE(eventually([&] {
        press("ctrl+v");
        return kept_by("friend", saves::Shelf::received) == draft();
    })) << folder.read("output.log");
    EXPECT_EQ(author.stop(), 0);
    ASSERT_TRUE(traced("run_started", "Return"));
    const nlohmann::json played = traced_result();
    EXPECT_EQ(played.at("mode"), "track");
    EXPECT_EQ(played.at("outcome"), "finished");
    EXPECT_GT(played.at("commits_pushed"), 0);

    // Retry, Watch, Share Run, Share Track and Tracks.
    const ui::vec2 share_run = present::track_result_layout(grid, 5, 1).buttons.at(2).centre();
    const std::string run = link_copied("#replay=", [&] { point_at(share_run, "click"); });
    EXPECT_EQ(guest.stop(), 0);
    EXPECT_EQ(answer_to({"verify", run}).at("score"), played.at("score"));

    // Neither presses anything, so it is a dead heat.
    Process racer = start_as("author", {"--ghost", run});
    const nlohmann::json raced = traced_result();
    EXPECT_EQ(raced.at("outcome"), "finished");
    EXPECT_EQ(raced.at("score"), played.at("score"));
    EXPECT_EQ(racer.stop(), 0);
}

}  // namespace
}  // namespace e2e
