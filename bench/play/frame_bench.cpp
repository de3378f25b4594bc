// Whole frames at 1280x720 with automatic quality: rules, views, drawing and the swap, with no limiter. Run it on a
// display with no vertical sync, such as Xvfb. With no display there is no swap to wait for, so it is skipped.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "app/play/display.hpp"
#include "scenes/runner/menus/runner_menu.hpp"
#include "scenes/runner/runner_scene.hpp"
#include "support/shipped_rules.hpp"

namespace {

constexpr int frames = 600;

void time_frames(benchmark::State& state, scenes::Scene& scene, double lead_in_seconds) {
    const app::PlayOptions options;
    app::Display display(options, platform::Showing::on_screen);
    if (!display.window.visible()) {
        state.SkipWithError("needs a display; try xvfb-run");
        return;
    }
    for (int tick = 0; tick < core::to_ticks(lead_in_seconds); ++tick) {
        scene.update(core::tick_seconds);
    }
    const glm::ivec2 size{options.size.width, options.size.height};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    std::vector<double> milliseconds;
    gfx::FrameCost most;
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        scene.update(core::tick_seconds);
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        scene.draw_interface({list, ui::Grid(size), platform::Device::keyboard});
        const gfx::FrameCost cost = display.renderer.draw(list, size);
        display.window.present();
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        most = {std::max(most.triangles, cost.triangles), std::max(most.draw_calls, cost.draw_calls)};
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    state.counters["triangles"] = most.triangles;
    state.counters["draw_calls"] = most.draw_calls;
    state.SetLabel(gfx::renderer_name());
}

struct Staging {
    storage::GameState saved;
    core::EventBus bus;
    scenes::Services services{.rules = &support::shipped_rules(), .state = &saved, .bus = &bus};
};

void frame(benchmark::State& state, const runner::RunSetup& setup, bool piloted, double lead_in_seconds) {
    Staging staging;
    staging.services.autopilot = piloted ? std::optional(referee::Skill::perfect) : std::nullopt;
    scenes::RunnerScene scene(staging.services, setup);
    time_frames(state, scene, lead_in_seconds);
}

void frame_menu(benchmark::State& state) {
    Staging staging;
    scenes::RunnerMenu scene(staging.services);
    time_frames(state, scene, 1);
}

void configure(benchmark::internal::Benchmark* bench) {
    bench->Iterations(frames)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(frame, run, {.seed = 1, .stage_index = 4}, true, 10)->Apply(configure);
BENCHMARK_CAPTURE(frame, boss, {.checkpoint = runner::Checkpoint{.seed = 1}}, true, 5)->Apply(configure);
BENCHMARK_CAPTURE(frame, game_over, {.seed = 1}, false, 60)->Apply(configure);
BENCHMARK(frame_menu)->Apply(configure);
