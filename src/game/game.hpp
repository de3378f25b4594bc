// The whole game short of its window: it owns the rules, the saved data, the story, the bus and the router, takes one
// frame's input at a time, and describes the picture. Sizes are in pixels.
#pragma once

#include "tools/load_rules.hpp"
#include "game/autosave.hpp"
#include "game/router.hpp"
#include "tools/play/speakers.hpp"
#include "engine/gfx/renderer.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/common/haptics.hpp"
#include "present/common/notices.hpp"
#include "data/recording/trace.hpp"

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
};

class Game {
public:
    /// Throws core::InputError for bad content, tuning or paths. It is silent without `speakers`.
    Game(const tools::PlayOptions& options, saves::GameState state, std::unique_ptr<audio::Device> speakers = nullptr);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    Requests advance(const input::Input& input, double seconds, gfx::vec2 size);
    gfx::DrawList draw(gfx::vec2 size, const FrameReport& report = {});

    bool running() const { return !closed_; }
    const Router& router() const { return router_; }
    const saves::GameState& state() const { return state_; }
    void change_settings(const saves::Settings& settings) { state_.change_settings(settings); }
    tools::Speakers& speakers() { return speakers_; }

private:
    std::optional<recording::Trace> setup_trace(const tools::PlayOptions& options);
    present::Services setup_services(const tools::PlayOptions& options);
    present::Route first_route(const tools::PlayOptions& options) const;
    Router setup_router(const tools::PlayOptions& options);
    void go(const present::Route& route);
    std::unique_ptr<present::Scene> make_scene(const present::Route& route);
    void handle(const input::InputEvent& event, const ui::Grid& grid);
    void open_dropped(const std::filesystem::path& file);
    void draw_debug(const ui::Canvas& canvas, const FrameReport& report) const;

    GameRules rules_;
    saves::GameState state_;
    core::EventBus bus_;
    std::optional<recording::Trace> trace_;  ///< The first to listen, so that it writes an event before what comes of it.
    region::Story story_{rules_.content, state_.progress(), bus_};
    present::Deeds deeds_{bus_};
    Autosave autosave_{state_, story_, bus_};
    present::Haptics haptics_{bus_};
    present::NoticeStrip notices_{state_, bus_};
    std::optional<std::string> copied_;
    core::Subscription copying_ = bus_.subscribe<present::Copied>([this](const auto& copy) { copied_ = copy.text; });
    tools::Speakers speakers_;
    present::Services services_;
    Router router_;
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
    input::Device device_ = input::Device::keyboard;
    bool debug_ = false;
    bool closed_ = false;
};

}  // namespace game
