// The game as the page's script sees it: web/types.ts has the same methods, and the shapes of what they take and give.
// Bad input is shown to the player, and never thrown at the page.
#pragma once

#include "hosts/web/page_devices.hpp"
#include "hosts/web/page_display.hpp"
#include "hosts/web/page_session.hpp"

namespace web {

class Host {
public:
    /// `renderer` is what the graphics driver calls itself, and `phone` whether the main pointer is a finger.
    Host(const emscripten::val& query, const std::string& renderer, bool phone, double refresh_seconds);

    /// Steps the game and draws it, unless it is hidden or has no context. Returns what it asks of the page.
    emscripten::val frame(const emscripten::val& given);
    /// The page is going, so a run that is under way ends here and is saved.
    void close() { session_.game().advance({.quit = true}, 0, size_); }
    /// From then on, frames are drawn or not.
    void set_has_context(bool has);

    void open_link(const std::string& link) { session_.game().open_link(link); }
    /// A replay, exported saves or a single record.
    void open_file(const std::string& name, const std::string& text);
    /// Each entry has a `name`, and `bytes` unless it was too large to unpack.
    void open_pack(const std::string& name, const emscripten::val& entries);
    void tell(const std::string& message) { session_.game().tell(message); }
    void refuse(const std::string& message) { session_.game().refuse(message); }
    void note_fullscreen(bool fullscreen);

    /// The line that `corridor verify` prints for a replay or a link, or else an Error.
    emscripten::val verify(const std::string& text) const;
    /// Every line of text on screen, and where it is in pixels.
    emscripten::val texts();

private:
    void add_pack(content::Pack pack);
    void draw(double seconds, emscripten::val& wishes);
    void report_refusals(const std::function<void()>& action);

    PageOptions options_;
    gfx::LevelRange when_automatic_;
    double refresh_seconds_;
    PageDevices devices_;
    PageSession session_;
    std::optional<PageDisplay> display_;
    saves::QualityChoice saved_quality_;  ///< The address's holds until the player changes this.
    bool has_context_ = true;
    glm::ivec2 size_{1};
    game::FrameReport report_;
};

}  // namespace web
