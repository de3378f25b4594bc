// The whole game short of its window: it owns the rules, the saved data, the story, the bus and the router, takes one
// frame's input at a time, and describes the picture. Sizes are in pixels.
#pragma once

#include "app/load_rules.hpp"
#include "app/play/autosave.hpp"
#include "app/play/router.hpp"
#include "app/play/speakers.hpp"
#include "gfx/renderer.hpp"
#include "scenes/deeds.hpp"
#include "scenes/haptics.hpp"
#include "scenes/notices.hpp"
#include "storage/journal/trace.hpp"

namespace app {

/// How the last frames went, for the F3 overlay.
struct FrameReport {
    double seconds = 0;
    gfx::FrameCost cost;
};

/// What a frame asks of the machine, besides its picture.
struct Requests {
    platform::Rumble rumble;
    std::optional<std::string> clipboard;
};

class Game {
public:
    /// Throws core::InputError for bad content, tuning or paths. It is silent without `speakers`.
    Game(const PlayOptions& options, storage::GameState state, std::unique_ptr<audio::Device> speakers = nullptr);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    Requests advance(const platform::Input& input, double seconds, gfx::vec2 size);
    gfx::DrawList draw(gfx::vec2 size, const FrameReport& report = {});

    bool running() const { return !closed_; }
    const Router& router() const { return router_; }
    const storage::GameState& state() const { return state_; }
    void change_settings(const storage::Settings& settings) { state_.change_settings(settings); }
    Speakers& speakers() { return speakers_; }

private:
    std::optional<storage::Trace> setup_trace(const PlayOptions& options);
    scenes::Services setup_services(const PlayOptions& options);
    scenes::Route first_route(const PlayOptions& options) const;
    Router setup_router(const PlayOptions& options);
    void go(const scenes::Route& route);
    std::unique_ptr<scenes::Scene> make_scene(const scenes::Route& route);
    void handle(const platform::InputEvent& event, const ui::Grid& grid);
    void open_dropped(const std::filesystem::path& file);
    void draw_debug(const ui::Canvas& canvas, const FrameReport& report) const;

    GameRules rules_;
    storage::GameState state_;
    core::EventBus bus_;
    std::optional<storage::Trace> trace_;  ///< The first to listen, so that it writes an event before what comes of it.
    region::Story story_{rules_.almanac, state_.progress(), bus_};
    scenes::Deeds deeds_{bus_};
    Autosave autosave_{state_, story_, bus_};
    scenes::Haptics haptics_{bus_};
    scenes::NoticeStrip notices_{state_, bus_};
    std::optional<std::string> copied_;
    core::Subscription copying_ = bus_.subscribe<scenes::Copied>([this](const auto& copy) { copied_ = copy.text; });
    Speakers speakers_;
    scenes::Services services_;
    Router router_;
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
    platform::Device device_ = platform::Device::keyboard;
    bool debug_ = false;
    bool closed_ = false;
};

}  // namespace app
