#include "tools/commands/ship_bench.hpp"

#include "engine/core/input_error.hpp"
#include "present/runner/runner_scene.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "tools/pictures/gallery_renderer.hpp"

namespace tools {
namespace {

constexpr int samples_of_a_stage = 14;
constexpr double sample_seconds = 0.3;
constexpr int late_ship_stage = 4;

/// A run that the autopilot plays. Each has a bus of its own, since its views hear whatever is on one.
struct TimedRun {
    TimedRun(const present::Services& shared, runner::Mode mode, const runner::RunSetup& setup)
        : services{.rules = shared.rules,
                   .state = shared.state,
                   .bus = bus,
                   .story = shared.story,
                   .autopilot = referee::Skill::expert,
                   .rulesets = shared.rulesets},
          scene(services, present::RunRequest(opening(mode, setup))) {}

    void time_from(Stopwatch& stopwatch, const std::function<bool(const runner::Run&)>& moment, Timings& timings) {
        GalleryRenderer::play_until(scene, [&] { return moment(scene.run()); });
        stopwatch.show(scene);
        stopwatch.time(scene, sample_seconds, timings);
    }

    core::EventBus bus;
    present::Services services;
    present::RunnerScene scene;
};

nlohmann::ordered_json report_beside(std::string_view name, const Timings& ship, const Timings& classic) {
    nlohmann::ordered_json report = scene_report(name, ship);
    const double baseline = scene_report(name, classic)["frame_ms_median"];
    report["classic_ms_median"] = baseline;
    report["times_classic"] = std::round(100 * report["frame_ms_median"].get<double>() / baseline) / 100;
    return report;
}

/// The two modes take turns, at the same shares of the way through, so that both meet the same scenery and the same
/// changes in the machine's speed.
nlohmann::ordered_json ship_place_report(Stopwatch& stopwatch, const present::Services& services, int set_piece) {
    TimedRun ship(services, runner::Mode::ship,
                  {.seed = bench_seed, .stage_index = late_ship_stage, .route = {.set_piece = set_piece}});
    const std::string& place = ship.scene.run().place().id;
    const int count = runner::stage_place_count(services.rules.catalog);
    int stage = count + 1;
    while (stage < 2 * count && runner::stage_place(services.rules.catalog, stage).id != place) {
        ++stage;
    }
    TimedRun classic(services, runner::Mode::classic, {.seed = bench_seed, .stage_index = stage});
    Timings of_ship;
    Timings of_classic;
    for (int sample = 1; sample <= samples_of_a_stage; ++sample) {
        const auto far_enough = [sample](const runner::Run& run) {
            return run.stage().distance * (samples_of_a_stage + 1) >= run.stage().target * sample;
        };
        ship.time_from(stopwatch, far_enough, of_ship);
        classic.time_from(stopwatch, far_enough, of_classic);
    }
    return report_beside(place, of_ship, of_classic);
}

nlohmann::ordered_json ship_bosses_report(Stopwatch& stopwatch, const present::Services& services) {
    Timings of_ship;
    Timings of_classic;
    const auto& bosses = services.rulesets.current(runner::Mode::ship).catalog.bosses;
    for (int boss = 0; boss < std::ssize(bosses); ++boss) {
        TimedRun ship(services, runner::Mode::ship, {.seed = bench_seed, .at_boss = true, .route = {.boss = boss}});
        TimedRun classic(services, runner::Mode::classic,
                         {.seed = bench_seed, .stage_index = boss + 1, .at_boss = true});
        for (int phase = 1; phase <= 3; ++phase) {
            const auto under_fire = [phase](const runner::Run& run) {
                return !run.encounter() || (run.encounter()->phase() >= phase && !run.encounter()->attacks().empty());
            };
            ship.time_from(stopwatch, under_fire, of_ship);
            classic.time_from(stopwatch, under_fire, of_classic);
        }
    }
    return report_beside("bosses", of_ship, of_classic);
}

}  // namespace

nlohmann::ordered_json ship_place_reports(Stopwatch& stopwatch, const present::Services& services,
                                          const std::string& only) {
    auto reports = nlohmann::ordered_json::array();
    const auto& pieces = services.rulesets.current(runner::Mode::ship).catalog.set_pieces;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (only.empty() || pieces[index].place == only) {
            reports.push_back(ship_place_report(stopwatch, services, index));
        }
    }
    if (only.empty()) {
        reports.push_back(ship_bosses_report(stopwatch, services));
    } else if (reports.empty()) {
        throw core::InputError("--place: no set piece has the place \"" + only + '"');
    }
    return reports;
}

}  // namespace tools
