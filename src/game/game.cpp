#include "game/game.hpp"

#include <fmt/core.h>

#include <random>

#include "engine/core/input_error.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/lab/lab_scene.hpp"
#include "present/region/region_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "present/runner/tutorial/tutorial_scene.hpp"

namespace game {
namespace {

input::InputEvent on_grid(input::InputEvent event, const ui::Grid& grid) {
    if (auto* pointer = std::get_if<input::Pointer>(&event)) {
        const gfx::vec2 place = grid.from_pixels({pointer->x, pointer->y});
        *pointer = {place.x, place.y, pointer->clicked};
    }
    return event;
}

}  // namespace

Game::Game(const tools::PlayOptions& options, saves::GameState state, std::unique_ptr<audio::Device> speakers)
    : rules_(tools::load_game_rules(options.rules)),
      state_(std::move(state)),
      trace_(setup_trace(options)),
      speakers_(std::move(speakers), bus_, rules_.corridor.tuning),
      services_(setup_services(options)),
      router_(setup_router(options)) {
    state_.check_against(rules_.content);
}

std::optional<recording::Trace> Game::setup_trace(const tools::PlayOptions& options) {
    if (!options.trace) {
        return std::nullopt;
    }
    return std::make_optional<recording::Trace>(*options.trace, bus_, rules_.corridor.tuning);
}

present::Services Game::setup_services(const tools::PlayOptions& options) {
    return {.rules = &rules_.corridor,
            .state = &state_,
            .bus = &bus_,
            .story = &story_,
            .go = [this](const present::Route& route) { go(route); },
            .next_seed = [seed = options.seed] { return seed ? *seed : std::random_device()(); },
            .autopilot = options.autopilot,
            .marks = options.rules.marks(),
            .graybox = options.graybox};
}

present::Route Game::first_route(const tools::PlayOptions& options) const {
    if (options.replay) {
        return present::watch(replays::load_replay(*options.replay, rules_.corridor), present::Place::hub);
    }
    if (options.ghost) {
        return present::race(replays::load_replay(*options.ghost, rules_.corridor));
    }
    switch (options.scene) {
        case tools::StartScene::runner: return {.place = present::Place::runner_game};
        case tools::StartScene::lab: return {.place = present::Place::lab};
        case tools::StartScene::region:
            return {.place = present::Place::region, .region = rules_.region_named(options.region).id};
        case tools::StartScene::hub: break;
    }
    return {.place = present::Place::hub};
}

Router Game::setup_router(const tools::PlayOptions& options) {
    return {[this](const present::Route& route) { return make_scene(route); }, first_route(options)};
}

/// A route is published as its scene is made. Quitting has no scene, and the music needs the fade to die away in.
void Game::go(const present::Route& route) {
    router_.go(route);
    if (route.place == present::Place::quit) {
        bus_.publish(route);
    }
}

std::unique_ptr<present::Scene> Game::make_scene(const present::Route& route) {
    bus_.publish(route);
    switch (route.place) {
        case present::Place::runner_game:
            if (route.request) {
                return std::make_unique<present::RunnerScene>(services_, *route.request);
            }
            return std::make_unique<present::RunnerScene>(services_,
                                                         runner::RunSetup{services_.next_seed(), route.intro});
        case present::Place::runner_menu: return std::make_unique<present::RunnerMenu>(services_, route.from);
        case present::Place::tutorial: return std::make_unique<present::TutorialScene>(services_, route.from);
        case present::Place::replay:
            return std::make_unique<present::ReplayScene>(services_, route.request->so_far, route.from);
        case present::Place::show_me: return std::make_unique<present::ShowMeScene>(services_, *route.request);
        case present::Place::region: return std::make_unique<present::RegionScene>(services_, route.region);
        case present::Place::lab: return std::make_unique<present::LabScene>(services_);
        default: return std::make_unique<present::HubScene>(services_, route.from);
    }
}

void Game::open_dropped(const std::filesystem::path& file) {
    if (router_.scene().has_run_at_stake()) {
        bus_.publish(present::Refusal{"Finish this run or leave it, and then drop the file again."});
        return;
    }
    try {
        const runner::Replay replay = replays::load_replay(file, rules_.corridor);
        state_.keep_replay(fmt::format("dropped-{:016x}", replay.claims.hash), replay);
        go(present::watch(replay, present::Place::hub));
    } catch (const core::InputError& error) {
        bus_.publish(present::Refusal{error.what()});
    }
}

Requests Game::advance(const input::Input& input, double seconds, gfx::vec2 size) {
    device_ = input.device;
    const ui::Grid grid(size);
    for (const input::InputEvent& event : input.events) {
        handle(event, grid);
    }
    router_.scene().hold(input.held);
    if (input.interrupted) {
        router_.interrupt();
    }
    if (!input.dropped.empty()) {
        open_dropped(input.dropped);
    }
    if (!input.hidden) {
        router_.update(seconds);
    }
    if (input.quit || router_.place() == present::Place::quit) {
        router_.scene().close();
        closed_ = true;
    }
    autosave_.update(seconds, closed_);
    notices_.update(seconds, router_.scene().wants_pointer() && !router_.scene().wants_text());
    speakers_.set_hushed(input.hidden);
    speakers_.update(seconds, state_.settings());
    if (trace_) {
        trace_->flush();
    }
    Requests requests{haptics_.take(), std::exchange(copied_, std::nullopt)};
    requests.rumble.strength *= gfx::share(state_.settings().rumble, 100);
    return requests;
}

void Game::handle(const input::InputEvent& event, const ui::Grid& grid) {
    if (notices_.handle(on_grid(event, grid))) {
        return;
    }
    if (is_press(event, input::Action::toggle_debug)) {
        debug_ = !debug_;
    } else if (is_press(event, input::Action::toggle_fullscreen)) {
        saves::Settings settings = state_.settings();
        settings.fullscreen = !settings.fullscreen;
        state_.change_settings(settings);
    }
    router_.handle(on_grid(event, router_.scene().symmetric() ? grid.symmetric() : grid));
}

gfx::DrawList Game::draw(gfx::vec2 size, const FrameReport& report) {
    gfx::DrawList list(glyphs_);
    const ui::Canvas canvas = ui::Canvas(list, ui::Grid(size), device_)
                                  .personal(state_.settings().bindings, growth_of(state_.settings().text_size));
    router_.scene().draw_world(list);
    router_.scene().draw_interface(canvas);
    canvas.fill(canvas.bounds(), gfx::faded(ui::night, static_cast<float>(router_.darkness())));
    autosave_.draw(canvas);
    notices_.draw(canvas);
    if (debug_) {
        draw_debug(canvas, report);
    }
    return list;
}

void Game::draw_debug(const ui::Canvas& canvas, const FrameReport& report) const {
    constexpr gfx::TextStyle style = ui::mono(ui::small_text, ui::good, ui::Align::right);
    constexpr float line_height = 24;
    std::vector<std::string> lines = router_.scene().debug_lines();
    lines.insert(lines.begin(), fmt::format("{:.1f} ms  {} triangles  {} draw calls", 1000 * report.seconds,
                                            report.cost.triangles, report.cost.draw_calls));
    // Menus keep to the left.
    ui::vec2 pen{canvas.bounds().right() - ui::margin, canvas.bounds().y + 380};
    for (const std::string& line : lines) {
        const float width = canvas.width(line, style);
        canvas.fill({pen.x - width - 6, pen.y - line_height / 2, width + 12, line_height}, ui::panel_fill);
        canvas.text(pen, line, style);
        pen.y += line_height;
    }
}

}  // namespace game
