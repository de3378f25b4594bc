#include "tools/play/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "data/saves/transfer.hpp"
#include "data/tracks/open_track.hpp"
#include "system/files/text_file.hpp"
#include "system/files/zip_file.hpp"
#include "tools/load_rules.hpp"

namespace tools {
namespace {

present::Route first_route(const PlayOptions& options, const GameRules& rules) {
    using present::Place;
    if (options.replay) {
        return present::watch(replays::load_replay(read_replay_file(*options.replay), rules.rulesets()), Place::hub);
    }
    if (options.ghost) {
        return present::race(replays::load_replay(read_replay_file(*options.ghost), rules.rulesets()));
    }
    const runner::SharedTrack track =
        options.track ? runner::lay_out_track(load_track(*options.track, rules).track) : nullptr;
    if (track && options.scene != StartScene::editor) {
        return present::track_run(track);
    }
    switch (options.scene) {
        case StartScene::editor:
            if (!rules.rulesets().has(runner::Mode::track)) {
                throw core::InputError("--scene editor: tracks cannot be played with this content or tuning");
            }
            return {.place = Place::editor, .track = track};
        case StartScene::runner:
            if (!rules.rulesets().has(options.mode)) {
                throw core::InputError("--mode ship: Ship It cannot be played with this content or tuning");
            }
            return present::new_run(options.mode, options.severity, runner::IntroMode::none);
        case StartScene::lab: return {.place = Place::lab};
        case StartScene::region: return {.place = Place::region, .region = region_named(rules, options.region).id};
        case StartScene::hub: break;
    }
    return {.place = Place::hub};
}

/// Exports are named as records are, and someone may have named a replay so. A lone track is no pack.
bool is_one_record(const core::NamedText& file) {
    const std::string name = core::lower_case(file.name);
    return (name.ends_with(".json") || name.ends_with(".jsonc")) && !saves::GameState::is_export(file) &&
           file.text.find(R"("corridor-replay")") == std::string::npos && !tracks::holds_track(file.text);
}

}  // namespace

Session::Session(const PlayOptions& options, std::shared_ptr<saves::Store> store,
                 std::unique_ptr<audio::Device> speakers)
    : rule_options_(options.rules),
      rules_(load_game_rules(options.rules)),
      launch_{.route = first_route(options, rules_),
              .next_seed = [seed = options.seed] { return seed ? *seed : std::random_device()(); },
              .clock = std::chrono::system_clock::now,
              .autopilot = options.autopilot,
              .graybox = options.graybox},
      store_(std::move(store)),
      state_(store_, rules_.content, [](const std::string& notice) { std::cerr << "corridor: " << notice << '\n'; }),
      trace_(options.trace ? std::make_optional<TraceFile>(*options.trace, bus_, rules_.corridor.tuning)
                           : std::nullopt),
      speakers_(std::move(speakers), bus_, rules_.corridor),
      game_(std::make_unique<game::Game>(rules_, state_, bus_, launch_)) {}

game::Requests Session::advance(const input::Input& input, double seconds, gfx::vec2 size) {
    if (!input.dropped.empty()) {
        try {
            open_dropped(input.dropped, size);
        } catch (const core::InputError& error) {
            game_->refuse(error.what());
        }
    }
    game::Requests requests = game_->advance(input, seconds, size);
    answer(requests);
    speakers_.set_hushed(input.hidden);
    speakers_.update(seconds, state_.settings());
    if (trace_) {
        trace_->flush();
    }
    return requests;
}

void Session::open_dropped(const std::filesystem::path& place, gfx::vec2 size) {
    std::error_code ignored;
    if (std::filesystem::is_directory(place, ignored) || files::is_zip(place)) {
        restart_with_pack(place, size);
        return;
    }
    const core::NamedText file = files::read_named(place, saves::max_export_mebibytes);
    if (is_one_record(file)) {
        restart_with_pack(place, size);
    } else {
        game_->open_file(file);
    }
}

void Session::restart_with_pack(const std::filesystem::path& pack, gfx::vec2 size) {
    if (game_->router().scene().has_run_at_stake()) {
        throw core::InputError("Finish this run or leave it, and then drop the pack again.");
    }
    // One that is in use already is read again, as its author would want.
    RuleOptions options = rule_options_;
    std::erase_if(options.content, [&](const std::filesystem::path& other) {
        std::error_code ignored;
        return std::filesystem::equivalent(other, pack, ignored);
    });
    options.content.push_back(pack);
    GameRules rules = load_game_rules(options);

    // Quitting saves whatever is waiting. The saves and the sound point into the rules, which keep their address.
    game_->advance({.quit = true}, 0, size);
    game_.reset();
    rule_options_ = std::move(options);
    rules_ = std::move(rules);
    launch_.route = {.place = present::Place::hub};
    game_ = std::make_unique<game::Game>(rules_, state_, bus_, launch_);
    const std::filesystem::path name = (pack.has_filename() ? pack : pack.parent_path()).filename();
    game_->tell(fmt::format("Playing with the pack {} until you quit. Runs stay off the boards.", name.string()));
}

void Session::answer(game::Requests& requests) {
    if (requests.shared) {
        requests.clipboard = CORRIDOR_SITE + *requests.shared;
        game_->tell("Link copied");
    }
    if (requests.download) {
        save_download(*requests.download);
    }
    if (requests.pick_file) {
        game_->tell("Drop the file on this window.");
    }
}

void Session::save_download(const core::NamedText& file) {
    const std::filesystem::path wanted = std::filesystem::path(file.name).filename();
    std::string name = "exports/" + wanted.string();
    for (int number = 2; store_->contains(name); ++number) {
        name = fmt::format("exports/{}-{}{}", wanted.stem().string(), number, wanted.extension().string());
    }
    if (const std::error_code error = store_->write(name, file.text, saves::Safety::replace)) {
        game_->refuse(fmt::format("{}: cannot be written: {}", store_->location_of(name), error.message()));
    } else {
        game_->tell("Saved as " + store_->location_of(name));
    }
}

}  // namespace tools
