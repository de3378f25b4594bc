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

std::uint64_t seed_for_run(std::optional<std::uint64_t> given) {
    return given ? *given : std::random_device()();
}

std::optional<present::Trial> first_trial(const PlayOptions& options) {
    return trial_asked(options.trial, {options.mode, options.severity});
}

std::vector<game::PackPlace> given_packs(const RuleOptions& options) {
    std::vector<game::PackPlace> places;
    std::ranges::transform(options.content, std::back_inserter(places), pack_place);
    return places;
}

present::Route first_route(const PlayOptions& options, const GameRules& rules) {
    using present::Place;
    if (const std::optional<present::Trial> trial = first_trial(options)) {
        return present::chosen_run(load_trial(*trial, rules, seed_for_run(options.seed)));
    }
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
        case StartScene::region:
            return {.place = Place::region,
                    .region = options.region.empty() ? region::Id() : region_named(rules, options.region).id};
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
    : store_(std::move(store)),
      disk_(options.data_dir ? OptionalPath(std::filesystem::absolute(*options.data_dir / "packs")) : std::nullopt),
      packs_(disk_, *store_, read_config(options.rules), given_packs(options.rules)),
      launch_{.route = first_route(options, rules()),
              .next_seed = [seed = options.seed] { return seed_for_run(seed); },
              .clock = std::chrono::system_clock::now,
              .autopilot = options.autopilot,
              .graybox = options.graybox},
      state_(store_, rules().content, [](const std::string& notice) { std::cerr << "corridor: " << notice << '\n'; }),
      trace_(options.trace ? std::make_optional<TraceFile>(*options.trace, bus_, rules().corridor.tuning)
                           : std::nullopt),
      speakers_(std::move(speakers), bus_, rules().corridor),
      live_(packs_, state_, bus_, launch_, first_trial(options)) {}

game::Requests Session::advance(const input::Input& input, double seconds, gfx::vec2 size) {
    if (!input.dropped.empty()) {
        try {
            open_dropped(input.dropped);
        } catch (const core::InputError& error) {
            game().refuse(error.what());
        }
    }
    game::Requests requests = live_.advance(input, seconds, size);
    answer(requests);
    speakers_.set_hushed(input.hidden);
    speakers_.update(seconds, state_.settings());
    if (trace_) {
        trace_->flush();
    }
    return requests;
}

void Session::open_dropped(const std::filesystem::path& place) {
    std::error_code ignored;
    if (std::filesystem::is_directory(place, ignored) || files::is_zip(place)) {
        add_pack(place);
        return;
    }
    const core::NamedText file = files::read_named(place, saves::max_export_mebibytes);
    if (is_one_record(file)) {
        add_pack(place);
    } else {
        game().open_file(file);
    }
}

void Session::add_pack(const std::filesystem::path& pack) {
    const game::PackPlace place = pack_place(pack);
    live_.add_pack(place, present::PackOrigin::dropped, disk_.read(place));
    game().tell(fmt::format("Playing with the pack {} until you quit. Its runs have their own board.", place.name));
}

void Session::answer(game::Requests& requests) {
    if (requests.shared) {
        requests.clipboard = CORRIDOR_SITE + *requests.shared;
        game().tell("Link copied");
    }
    if (requests.download) {
        save_download(*requests.download);
    }
    if (requests.pick_file) {
        game().tell("Drop the file on this window.");
    }
}

void Session::save_download(const core::NamedText& file) {
    const std::filesystem::path wanted = std::filesystem::path(file.name).filename();
    std::string name = "exports/" + wanted.string();
    for (int number = 2; store_->contains(name); ++number) {
        name = fmt::format("exports/{}-{}{}", wanted.stem().string(), number, wanted.extension().string());
    }
    if (const std::error_code error = store_->write(name, file.text, saves::Safety::replace)) {
        game().refuse(fmt::format("{}: cannot be written: {}", store_->location_of(name), error.message()));
    } else {
        game().tell("Saved as " + store_->location_of(name));
    }
}

}  // namespace tools
