#include "app/play/game.hpp"

#include <fmt/core.h>

#include <random>

#include "core/input_error.hpp"
#include "scenes/hub/hub_scene.hpp"
#include "scenes/lab/lab_scene.hpp"
#include "scenes/region/region_scene.hpp"
#include "scenes/runner/menus/runner_menu.hpp"
#include "scenes/runner/replay/replay_scene.hpp"
#include "scenes/runner/replay/show_me_scene.hpp"
#include "scenes/runner/runner_scene.hpp"
#include "scenes/runner/tutorial/tutorial_scene.hpp"

namespace app {
namespace {

platform::InputEvent on_grid(platform::InputEvent event, const ui::Grid& grid) {
    if (auto* pointer = std::get_if<platform::Pointer>(&event)) {
        const gfx::vec2 place = grid.from_pixels({pointer->x, pointer->y});
        *pointer = {place.x, place.y, pointer->clicked};
    }
    return event;
}

}  // namespace

Game::Game(const PlayOptions& options, storage::GameState state, std::unique_ptr<audio::Device> speakers)
    : rules_(load_game_rules(options.rules)),
      state_(std::move(state)),
      trace_(setup_trace(options)),
      speakers_(std::move(speakers), bus_, rules_.corridor.tuning),
      services_(setup_services(options)),
      router_(setup_router(options)) {
    state_.check_against(rules_.almanac);
}

std::optional<storage::Trace> Game::setup_trace(const PlayOptions& options) {
    if (!options.trace) {
        return std::nullopt;
    }
    return std::make_optional<storage::Trace>(*options.trace, bus_, rules_.corridor.tuning);
}

scenes::Services Game::setup_services(const PlayOptions& options) {
    return {.rules = &rules_.corridor,
            .state = &state_,
            .bus = &bus_,
            .story = &story_,
            .go = [this](const scenes::Route& route) { go(route); },
            .next_seed = [seed = options.seed] { return seed ? *seed : std::random_device()(); },
            .autopilot = options.autopilot,
            .marks = options.rules.marks(),
            .graybox = options.graybox};
}

scenes::Route Game::first_route(const PlayOptions& options) const {
    if (options.replay) {
        return scenes::watch(storage::load_replay(*options.replay, rules_.corridor), scenes::Place::hub);
    }
    if (options.ghost) {
        return scenes::race(storage::load_replay(*options.ghost, rules_.corridor));
    }
    switch (options.scene) {
        case StartScene::runner: return {.place = scenes::Place::runner_game};
        case StartScene::lab: return {.place = scenes::Place::lab};
        case StartScene::region:
            return {.place = scenes::Place::region, .region = rules_.region_named(options.region).id};
        case StartScene::hub: break;
    }
    return {.place = scenes::Place::hub};
}

Router Game::setup_router(const PlayOptions& options) {
    return {[this](const scenes::Route& route) { return make_scene(route); }, first_route(options)};
}

/// A route is published as its scene is made. Quitting has no scene, and the music needs the fade to die away in.
void Game::go(const scenes::Route& route) {
    router_.go(route);
    if (route.place == scenes::Place::quit) {
        bus_.publish(route);
    }
}

std::unique_ptr<scenes::Scene> Game::make_scene(const scenes::Route& route) {
    bus_.publish(route);
    switch (route.place) {
        case scenes::Place::runner_game:
            if (route.outing) {
                return std::make_unique<scenes::RunnerScene>(services_, *route.outing);
            }
            return std::make_unique<scenes::RunnerScene>(services_,
                                                         runner::RunSetup{services_.next_seed(), route.intro});
        case scenes::Place::runner_menu: return std::make_unique<scenes::RunnerMenu>(services_, route.from);
        case scenes::Place::tutorial: return std::make_unique<scenes::TutorialScene>(services_, route.from);
        case scenes::Place::replay:
            return std::make_unique<scenes::ReplayScene>(services_, route.outing->so_far, route.from);
        case scenes::Place::show_me: return std::make_unique<scenes::ShowMeScene>(services_, *route.outing);
        case scenes::Place::region: return std::make_unique<scenes::RegionScene>(services_, route.region);
        case scenes::Place::lab: return std::make_unique<scenes::LabScene>(services_);
        default: return std::make_unique<scenes::HubScene>(services_, route.from);
    }
}

void Game::open_dropped(const std::filesystem::path& file) {
    if (router_.scene().has_run_at_stake()) {
        bus_.publish(scenes::Refusal{"Finish this run or leave it, and then drop the file again."});
        return;
    }
    try {
        const runner::Replay replay = storage::load_replay(file, rules_.corridor);
        state_.keep_replay(fmt::format("dropped-{:016x}", replay.claims.hash), replay);
        go(scenes::watch(replay, scenes::Place::hub));
    } catch (const core::InputError& error) {
        bus_.publish(scenes::Refusal{error.what()});
    }
}

Requests Game::advance(const platform::Input& input, double seconds, gfx::vec2 size) {
    device_ = input.device;
    const ui::Grid grid(size);
    for (const platform::InputEvent& event : input.events) {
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
    if (input.quit || router_.place() == scenes::Place::quit) {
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

void Game::handle(const platform::InputEvent& event, const ui::Grid& grid) {
    if (notices_.handle(on_grid(event, grid))) {
        return;
    }
    if (is_press(event, platform::Action::toggle_debug)) {
        debug_ = !debug_;
    } else if (is_press(event, platform::Action::toggle_fullscreen)) {
        storage::Settings settings = state_.settings();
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
    constexpr gfx::Lettering style = ui::mono(ui::small_text, ui::good, ui::Align::right);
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

}  // namespace app
