// The whole game, with no window, file, thread or clock of its own. A host lends it the rules, the saved data and the
// bus, gives it one frame's input at a time, and shows the picture that it describes. Sizes are in pixels.
#pragma once

#include "engine/gfx/renderer.hpp"
#include "engine/input/gestures.hpp"
#include "game/autosave.hpp"
#include "game/game_rules.hpp"
#include "game/router.hpp"
#include "present/common/haptics.hpp"
#include "present/common/notices.hpp"
#include "present/runner/drive/deeds.hpp"

namespace game {

/// How the last frames went, for the F3 overlay.
struct FrameReport {
    double seconds = 0;
    gfx::FrameCost cost;
};

/// What a frame asks of the machine, besides its picture.
struct Requests {
    input::Rumble rumble;
    std::optional<std::string> clipboard;
    std::optional<std::string> shared;  ///< A link's fragment.
    std::optional<core::NamedText> download;
    bool pick_file = false;
    bool paste = false;  ///< The host gives the text on the clipboard to `Game::open_link`.
};

/// How the game begins, and where it gets what only a host can know.
struct Launch {
    present::Route route;
    std::function<std::uint64_t()> next_seed;
    replays::Clock clock;
    std::optional<referee::Skill> autopilot;
    bool graybox = false;
    bool in_browser = false;
    /// LiveGame fills in these three.
    const present::PackList* packs = nullptr;
    std::function<present::Route(present::Route)> redirect = std::identity();  ///< Has the last word on each route.
    std::function<void(const ui::Canvas&)> draw_over = [](const ui::Canvas&) {};
};

class Game {
public:
    /// The first three must outlive this. Whatever is to hear the first scene, such as sound or a trace, must already
    /// be listening to the bus.
    Game(const GameRules& rules, saves::GameState& state, core::EventBus& bus, const Launch& launch);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// `density` is how many pixels make a point, and `hidden` what a notch covers.
    void describe_screen(float density, ui::Insets hidden = {});
    Requests advance(const input::Input& input, double seconds, gfx::vec2 size);
    gfx::DrawList draw(gfx::vec2 size, const FrameReport& report = {});
    /// Where the interface's text and targets now are, in pixels, for driving the game without looking at it.
    std::vector<ui::Placement> placements(gfx::vec2 size);

    /// Imports exported saves, opens a link, or keeps a copy of a replay and watches it, unless a run is under way. A
    /// track is kept whatever is going on, and shown unless that is a run or an edit.
    /// Throws core::InputError if the file is faulty.
    void open_file(const core::NamedText& file);
    /// Shows what a link or a track's code brought, or why it cannot be opened.
    void open_link(std::string_view link);

    /// Tells the player that something has been done.
    void tell(std::string message);
    /// Tells the player why something cannot be.
    void refuse(std::string message);

    void go(const present::Route& route);

    bool running() const { return !closed_; }
    const Router& router() const { return router_; }

private:
    std::unique_ptr<present::Scene> make_scene(const present::Route& wanted);
    void import_saves(const core::NamedText& file);
    /// Both throw core::InputError.
    void land(std::string_view link);
    void receive_track(const core::NamedText& file);
    /// Among the received, unless it is one of the content's. Returns false if it cannot be, and says why.
    bool keep_track(const runner::TrackDef& track);
    void keep_track_of(const runner::Replay& replay);
    void handle(input::InputEvent event);
    void draw_interface(const ui::Canvas& plain);
    void draw_debug(const ui::Canvas& canvas, const FrameReport& report) const;

    float density_ = 1;
    ui::Insets hidden_;
    ui::Grid grid_ = ui::standard_grid();
    input::Gestures gestures_;
    std::vector<ui::Hotspot> hotspots_;  ///< Of the frame that was last drawn.
    region::Story story_;
    present::Services services_;
    present::Deeds deeds_{story_, services_.bus};
    Autosave autosave_{services_.state, story_, services_.bus};
    present::Haptics haptics_{services_.bus};
    present::NoticeStrip notices_{services_.state, services_.bus};
    Requests requests_;
    core::Listeners listeners_{services_.bus};
    present::Route arrived_by_;  ///< At the scene that is up.
    Launch launch_;
    Router router_;
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
    input::Device device_ = input::Device::keyboard;
    bool debug_ = false;
    bool closed_ = false;
};

}  // namespace game
