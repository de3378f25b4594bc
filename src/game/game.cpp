#include "game/game.hpp"

#include <fmt/core.h>

#include "data/replays/links.hpp"
#include "data/tracks/open_track.hpp"
#include "engine/ui/menu.hpp"
#include "present/common/packs.hpp"
#include "present/editor/editor_scene.hpp"
#include "present/lab/lab_scene.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/packs/packs_scene.hpp"
#include "present/menus/regions_page.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/menus/tracks/tracks_menu.hpp"
#include "present/region/region_scene.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "present/runner/tutorial/tutorial_scene.hpp"

namespace game {
namespace {

void move_to_grid(input::InputEvent& event, const ui::Grid& grid) {
    const auto convert = [&](auto&... lengths) { ((lengths /= grid.pixels_per_unit()), ...); };
    if (auto* pointer = std::get_if<input::Pointer>(&event)) {
        convert(pointer->x, pointer->y);
    } else if (auto* touch = std::get_if<input::Touch>(&event)) {
        convert(touch->x, touch->y);
    } else if (auto* drag = std::get_if<input::Drag>(&event)) {
        convert(drag->from_x, drag->from_y, drag->x, drag->y, drag->last_y);
    }
}

}  // namespace

Game::Game(const GameRules& rules, saves::GameState& state, core::EventBus& bus, const Launch& launch)
    : story_(rules.content, state.progress()),
      services_{.rules = rules.corridor,
                .state = state,
                .bus = bus,
                .story = story_,
                .go = [this](const present::Route& route) { go(route); },
                .next_seed = launch.next_seed,
                .autopilot = launch.autopilot,
                .marks = rules.marks,
                .graybox = launch.graybox,
                .clock = launch.clock,
                .rulesets = rules.rulesets(),
                .grid = grid_,
                .in_browser = launch.in_browser,
                .tracks = rules.tracks,
                .packs = launch.packs},
      launch_(launch),
      router_([this](const present::Route& route) { return make_scene(route); }, launch.route) {
    listeners_.on<present::Copied>([this](const auto& copy) { requests_.clipboard = copy.text; });
    listeners_.on<present::Shared>([this](const auto& link) { requests_.shared = link.fragment; });
    listeners_.on<present::Download>([this](const auto& wanted) { requests_.download = wanted.file; });
    listeners_.on<present::FileWanted>([this](const auto&) { requests_.pick_file = true; });
    listeners_.on<present::PasteWanted>([this](const auto&) { requests_.paste = true; });
}

/// A route is published as its scene is made. Quitting has no scene, and the music needs the fade to die away in.
void Game::go(const present::Route& route) {
    // The router must know where it really leads, since a track's run goes back to the menu of tracks.
    router_.go(present::following(arrived_by_, route));
    if (route.place == present::Place::quit) {
        services_.bus.publish(route);
    }
}

std::unique_ptr<present::Scene> Game::make_scene(const present::Route& wanted) {
    arrived_by_ = launch_.redirect(present::following(arrived_by_, wanted));
    if (arrived_by_.place == present::Place::region && arrived_by_.region.empty()) {
        arrived_by_.region = present::region_to_resume(story_).id;
    }
    const present::Route& route = arrived_by_;
    services_.bus.publish(route);
    switch (route.place) {
        case present::Place::runner_game:
            if (route.request) {
                return std::make_unique<present::RunnerScene>(services_, *route.request);
            }
            return std::make_unique<present::RunnerScene>(
                services_, present::RunRequest(present::opening_of(*route.kind, {services_.next_seed(), route.intro})));
        case present::Place::runner_menu:
            return std::make_unique<present::RunnerMenu>(services_, route.from, *route.kind);
        case present::Place::tutorial: return std::make_unique<present::TutorialScene>(services_, route.from);
        case present::Place::replay:
            return std::make_unique<present::ReplayScene>(services_, route.request->so_far, route.from);
        case present::Place::show_me: return std::make_unique<present::ShowMeScene>(services_, *route.request);
        case present::Place::region: return std::make_unique<present::RegionScene>(services_, route.region);
        case present::Place::tracks_menu: return std::make_unique<present::TracksMenu>(services_, route);
        case present::Place::editor: return std::make_unique<present::EditorScene>(services_, route);
        case present::Place::packs: return std::make_unique<present::PacksScene>(services_);
        case present::Place::lab: return std::make_unique<present::LabScene>(services_);
        default: return std::make_unique<present::HubScene>(services_, route);
    }
}

void Game::open_file(const core::NamedText& file) {
    if (tracks::holds_track(file.text)) {
        receive_track(file);
    } else if (router_.scene().has_run_at_stake()) {
        refuse("Finish this run or leave it, and then drop the file again.");
    } else if (router_.place() == present::Place::editor) {
        refuse("Leave the editor, and then drop the file again.");
    } else if (saves::GameState::is_export(file)) {
        import_saves(file);
    } else if (replays::is_link(file.text)) {
        land(file.text);
    } else {
        core::require_within_limit(file.name, file.text.size(), replays::max_replay_mebibytes);
        const runner::Replay replay = replays::load_replay(file, services_.rulesets);
        services_.state.keep_replay(fmt::format("dropped-{:016x}", replay.claims.hash), replay);
        keep_track_of(replay);
        go(replay.setup.track.layout ? present::landing(replay) : present::watch(replay, present::Place::hub));
    }
}

void Game::import_saves(const core::NamedText& file) {
    present::require_track_saved(router_.scene());
    // A region holds Hoppy's place and health itself, and would write them over what came in.
    if (router_.place() == present::Place::region) {
        refuse("Go back to the hub, and then import the saves again.");
        return;
    }
    tell(services_.state.import_all(file));
    // The screen that is up may still show the boards or the settings as they were.
    go({.place = present::Place::hub});
}

void Game::open_link(std::string_view link) {
    try {
        if (tracks::holds_track(link)) {
            receive_track({"the pasted track", std::string(link)});
        } else if (router_.scene().has_run_at_stake()) {
            refuse("Finish this run or leave it, and then open the link again.");
        } else if (router_.place() == present::Place::editor) {
            refuse("Leave the editor, and then open the link again.");
        } else if (replays::is_link(link)) {
            land(link);
        } else {
            refuse("That is not a link to a track, a run or a seed, nor a track's code.");
        }
    } catch (const core::InputError& error) {
        refuse(error.what());
    }
}

void Game::land(std::string_view link) {
    const runner::Replay linked = replays::open_link(link, services_.rulesets);
    if (linked.ticks() > 0) {
        services_.state.keep_replay(fmt::format("shared-{:016x}", linked.claims.hash), linked);
    }
    keep_track_of(linked);
    go(present::landing(linked));
}

void Game::receive_track(const core::NamedText& file) {
    const runner::TrackDef track = tracks::read_any(file).track;
    // One that needs a pack or a later game is kept for when there is one.
    const bool kept = keep_track(track);
    tracks::rules_of(track, services_.rulesets);
    const present::Place place = router_.place();
    const bool in_corridor = place == present::Place::runner_game || place == present::Place::tutorial;
    const bool running = router_.scene().has_run_at_stake() || (in_corridor && router_.scene().in_play());
    if (!running && place != present::Place::editor) {
        go(present::track_landing(runner::lay_out_track(track)));
    } else if (kept) {
        tell(unicode::isolated(track.name) + " is waiting in Tracks.");
    }
}

bool Game::keep_track(const runner::TrackDef& track) {
    // A pack's track would be gone with the pack.
    const bool only_shipped =
        services_.packs == nullptr || std::ranges::none_of(services_.packs->packs, &present::ListedPack::in_use);
    if (only_shipped && std::ranges::count(services_.tracks, track, &runner::ListedTrack::track) > 0) {
        return true;
    }
    const saves::Shelved shelved = services_.state.tracks().receive(track);
    if (!shelved.ok()) {
        refuse(shelved.message);
    }
    return shelved.ok();
}

void Game::keep_track_of(const runner::Replay& replay) {
    if (replay.setup.track.layout) {
        keep_track(replay.setup.track.layout->def());
    }
}

void Game::tell(std::string message) {
    services_.bus.publish(present::Confirmation{std::move(message)});
}

void Game::refuse(std::string message) {
    // A faulty pack has a line for each fault.
    std::ranges::replace(message, '\n', ' ');
    services_.bus.publish(present::Refusal{std::move(message)});
}

void Game::describe_screen(float density, ui::Insets hidden) {
    density_ = density;
    hidden_ = hidden;
}

Requests Game::advance(const input::Input& input, double seconds, gfx::vec2 size) {
    device_ = input.device;
    grid_ = ui::Grid(size, density_, hidden_);
    for (const input::InputEvent& event : input.events) {
        handle(event);
        if (const auto* touch = std::get_if<input::Touch>(&event)) {
            for (const input::InputEvent& gesture : gestures_.read(*touch, density_)) {
                handle(gesture);
            }
        }
    }
    router_.scene().hold(input.held);
    if (input.interrupted) {
        router_.interrupt();
    }
    const bool just_hidden = input.hidden && input.interrupted;
    if (just_hidden) {
        router_.scene().hide();
    }
    if (!input.hidden) {
        router_.update(seconds);
    }
    if (input.quit || router_.place() == present::Place::quit) {
        router_.scene().close();
        closed_ = true;
    }
    autosave_.update(seconds, closed_ || just_hidden);
    notices_.update(seconds, router_.scene().wants_pointer() && !router_.scene().wants_text());
    Requests requests = std::exchange(requests_, {});
    requests.rumble = haptics_.take();
    requests.rumble.strength *= gfx::share(services_.settings().rumble, 100);
    return requests;
}

void Game::handle(input::InputEvent event) {
    move_to_grid(event, grid_);
    if (notices_.handle(event)) {
        return;
    }
    // The editor has fields and a paste of its own, and the clipboard may well hold the link that it last shared.
    const auto* typed = router_.place() == present::Place::editor ? nullptr : std::get_if<input::Typed>(&event);
    if (typed != nullptr && (replays::is_link(typed->text) || tracks::holds_track(typed->text))) {
        open_link(typed->text);
        return;
    }
    // The last to be drawn is on top.
    const auto clicked = [&](const ui::Hotspot& hotspot) { return ui::is_click(event, hotspot.place); };
    if (const auto hotspot = std::ranges::find_if(hotspots_.rbegin(), hotspots_.rend(), clicked);
        hotspot != hotspots_.rend()) {
        event = input::Press{hotspot->actions, device_};
    }
    if (is_press(event, input::Action::toggle_debug)) {
        debug_ = !debug_;
    } else if (is_press(event, input::Action::toggle_fullscreen)) {
        saves::Settings settings = services_.settings();
        settings.fullscreen = !settings.fullscreen;
        services_.state.change_settings(settings);
    }
    router_.handle(event);
}

gfx::DrawList Game::draw(gfx::vec2 size, const FrameReport& report) {
    gfx::DrawList list(glyphs_);
    hotspots_.clear();
    const ui::Canvas canvas(list, ui::Grid(size, density_, hidden_), device_);
    router_.scene().draw_world(list);
    draw_interface(canvas.with_hotspots(hotspots_));
    if (debug_) {
        draw_debug(canvas, report);
    }
    return list;
}

std::vector<ui::Placement> Game::placements(gfx::vec2 size) {
    gfx::DrawList list(glyphs_);
    const ui::Grid grid(size, density_, hidden_);
    std::vector<ui::Placement> notes;
    draw_interface(ui::Canvas(list, grid, device_).recording_to(notes));
    for (ui::Placement& note : notes) {
        const gfx::vec2 corner = grid.to_pixels(note.place.at(0, 0));
        const gfx::vec2 extent = grid.to_pixels({note.place.width, note.place.height});
        note.place = {corner.x, corner.y, extent.x, extent.y};
    }
    return notes;
}

void Game::draw_interface(const ui::Canvas& plain) {
    const ui::Canvas canvas =
        plain.with_settings(services_.settings().bindings, growth_of(services_.settings().text_size));
    router_.scene().draw_interface(canvas);
    canvas.fill(canvas.bounds(), gfx::faded(ui::night, static_cast<float>(router_.darkness())));
    launch_.draw_over(canvas);
    autosave_.draw(canvas);
    notices_.draw(canvas);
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
