// Times whole frames of real play with no limiter: rules, views, interface, drawing and the swap. Each frame advances
// the game one tick, so every machine draws the same pictures.
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/input_error.hpp"
#include "present/region/region_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "tools/commands/bench_walks.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/ship_bench.hpp"
#include "tools/commands/stopwatch.hpp"
#include "tools/load_rules.hpp"
#include "tools/pictures/gallery_renderer.hpp"

namespace tools {
namespace {

/// A late stage from a hit onward, so that the Deadline and its panel are in the picture, and then each landmark.
Timings time_place(Stopwatch& stopwatch, const present::Services& services, int stage) {
    present::RunnerScene scene(services, {.seed = bench_seed, .stage_index = stage});
    const runner::Run& run = scene.run();
    stopwatch.show(scene);
    GalleryRenderer::play_until(scene, [&] { return run.health().pursued(); });
    scene.handle(input::Press{{input::Action::toggle_autopilot}});
    Timings timings;
    stopwatch.time(scene, 4, timings);
    for (const runner::Landmark& landmark : runner::stage_place(services.rules.catalog, stage).landmarks) {
        constexpr double approach = 40;
        GalleryRenderer::play_until(
            scene, [&] { return run.stage().distance > landmark.share * run.stage().target - approach; });
        stopwatch.time(scene, 0.7, timings);
    }
    return timings;
}

/// Both doorways of each stage: the frames in which what is beyond is first drawn, and those of going through.
Timings time_doorways(Stopwatch& stopwatch, present::Services services) {
    services.autopilot = referee::Skill::perfect;
    Timings timings;
    for (int stage = 1; stage <= runner::stage_place_count(services.rules.catalog); ++stage) {
        present::RunnerScene scene(services, {.seed = bench_seed, .stage_index = stage});
        const runner::Run& run = scene.run();
        stopwatch.show(scene);
        for (const double metres_left : {150, 30}) {
            GalleryRenderer::play_until(scene, [&] { return run.stage().target - run.stage().distance < metres_left; });
            stopwatch.time(scene, 0.6, timings);
        }
        GalleryRenderer::play_until(scene, [&] { return run.phase() == runner::Phase::stage_clear; });
        stopwatch.time(scene, 0.2, timings);
        GalleryRenderer::play_for(scene, 2.2);
        stopwatch.time(scene, 1, timings);
    }
    return timings;
}

/// Each boss as it first appears, in the thick of its second phase, and as it falls.
Timings time_bosses(Stopwatch& stopwatch, present::Services services, std::string_view only) {
    services.autopilot = referee::Skill::perfect;
    Timings timings;
    for (int stage = 1; stage <= std::ssize(services.rules.catalog.bosses); ++stage) {
        present::RunnerScene scene(services, {.seed = bench_seed, .stage_index = stage});
        if (!only.empty() && scene.run().stage_boss().look.arena != only) {
            continue;
        }
        stopwatch.show(scene);
        const auto& fight = scene.run().encounter();
        const auto time_from = [&](const std::function<bool()>& moment, double seconds) {
            GalleryRenderer::play_until(scene, [&] { return fight && moment(); });
            stopwatch.time(scene, seconds, timings);
        };
        time_from([] { return true; }, 2);
        time_from([&] { return fight->phase() >= 2; }, 3);
        time_from([&] { return fight->cinematic().is_defeat(); }, 1.5);
    }
    return timings;
}

/// Walks from `from` toward `to`, fighting whatever attacks on the way.
void time_walk(Stopwatch& stopwatch, const region::WorldContent& content, const region::RegionDef& record,
               region::vec2 from, region::vec2 to, Timings& timings) {
    constexpr double seconds = 4;
    constexpr float late_afternoon = 17;
    region::Progress progress = progress_past_opening(content, record);
    progress.visits[record.id] = {.at = from, .yaw = region::yaw_of(to - from), .hour = late_afternoon};
    core::EventBus bus;
    region::Story story(content, progress);
    const runner::Rulebook no_corridor;
    saves::GameState state;
    const present::Services services{no_corridor, state, bus, story};
    present::RegionScene scene(services, record.id);
    scene.hand_to([corners = scene.region().land().route(from, to)](const region::Region& now) mutable {
        const region::vec2 here = region::plan_of(now.hero().body().position);
        if (corners.size() > 1 && glm::distance(here, corners.front()) < 0.5f) {
            corners.erase(corners.begin());
        }
        return referee::fight(now).value_or(region::Controls{.move = region::way_between(here, corners.front())});
    });
    stopwatch.show(scene);
    stopwatch.time(scene, seconds, timings);
}

/// Only the region that `only` names, unless it is empty.
nlohmann::ordered_json region_reports(Stopwatch& stopwatch, const region::WorldContent& content,
                                      std::string_view only) {
    auto reports = nlohmann::ordered_json::array();
    for (const auto& [id, record] : content.regions) {
        if (only.empty() || id == only) {
            Timings timings;
            for (const BenchWalk& walk : bench_walks(content, record)) {
                time_walk(stopwatch, content, record, walk.from, walk.to, timings);
            }
            reports.push_back(scene_report(id, timings));
        }
    }
    return reports;
}

nlohmann::ordered_json place_reports(Stopwatch& stopwatch, const present::Services& services, std::string_view only) {
    const int count = runner::stage_place_count(services.rules.catalog);
    auto reports = nlohmann::ordered_json::array();
    // The second time round, when the run is at its fastest and busiest.
    for (int stage = count + 1; stage <= count + std::max(count, 1); ++stage) {
        const std::string& id = runner::stage_place(services.rules.catalog, stage).id;
        if (only.empty() || id == only) {
            reports.push_back(scene_report(id, time_place(stopwatch, services, stage)));
        }
    }
    return reports;
}

nlohmann::ordered_json one_place_report(Stopwatch& stopwatch, const present::Services& services,
                                        const std::string& id) {
    if (const Timings fights = time_bosses(stopwatch, services, id); !fights.milliseconds.empty()) {
        return scene_report(id, fights);
    }
    const nlohmann::ordered_json places = place_reports(stopwatch, services, id);
    if (places.empty()) {
        throw core::InputError(fmt::format(R"(--place: no stage or boss has the place "{}")", id));
    }
    return places.front();
}

}  // namespace

int bench(const PlayOptions& options) {
    const GameRules rules = load_game_rules(options.rules);
    saves::GameState state;
    core::EventBus bus;
    region::Story story(rules.content, state.progress());
    const present::Services services{rules.corridor, state, bus, story};
    Stopwatch stopwatch(options);

    nlohmann::ordered_json report{{"renderer", gfx::renderer_name()}};
    if (options.mode == runner::Mode::ship) {
        present::Services both = services;
        both.rulesets = {rules.corridor, {}, &rules_of(rules, options.mode)};
        report["places"] = ship_place_reports(stopwatch, both, options.only);
    } else if (options.only.empty()) {
        // First, so that no place has been drawn before its doorway.
        const Timings doorways = time_doorways(stopwatch, services);
        const nlohmann::ordered_json places = place_reports(stopwatch, services, "");
        nlohmann::ordered_json dearest =
            *std::ranges::max_element(places, {}, [](const auto& place) { return place["frame_ms_median"]; });
        dearest["place"] = std::exchange(dearest["name"], "run");
        report["scenes"] = {dearest, scene_report("boss", time_bosses(stopwatch, services, ""))};
        report["regions"] = region_reports(stopwatch, rules.content, "");
        report["places"] = places;
        if (!doorways.milliseconds.empty()) {
            report["places"].push_back(scene_report("doorways", doorways));
        }
    } else if (rules.content.regions.contains(options.only)) {
        report["regions"] = region_reports(stopwatch, rules.content, options.only);
    } else {
        report["places"].push_back(one_place_report(stopwatch, services, options.only));
    }
    fmt::print("{}\n", report.dump(2));
    return exit_done;
}

}  // namespace tools
