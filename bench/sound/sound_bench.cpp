// What sound costs: each song with every layer playing, a block at a time, and recording all the effects at the start.
#include <benchmark/benchmark.h>

#include <chrono>

#include "engine/audio/output/music_bus.hpp"
#include "present/art/sound/effects.hpp"
#include "present/art/sound/songs.hpp"

namespace audio {
namespace {

/// One iteration is the whole loop. A frame at 60 Hz uses 0.72 of a block.
void perform(benchmark::State& state, Song (*song)()) {
    using Microseconds = std::chrono::duration<double, std::micro>;
    const Score score = arrange(song());
    Sequencer sequencer(score);
    sequencer.set_tension(1);
    std::array<Frame, MusicBus::block_frames> block;
    std::vector<double> costs(static_cast<std::size_t>(score.length * sample_rate / MusicBus::block_frames));
    while (state.KeepRunning()) {
        for (double& cost : costs) {
            const auto start = std::chrono::steady_clock::now();
            sequencer.render(block);
            benchmark::DoNotOptimize(block);
            cost = Microseconds(std::chrono::steady_clock::now() - start).count();
        }
    }
    std::ranges::sort(costs);
    state.counters["loop_s"] = score.length;
    state.counters["block_median_us"] = costs[costs.size() / 2];
    state.counters["block_p99_us"] = costs[costs.size() * 99 / 100];
}

void record_effects(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const Effect& effect : art::sound::all_effects()) {
            benchmark::DoNotOptimize(record(effect));
        }
    }
}

BENCHMARK_CAPTURE(perform, hub, art::sound::hub_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, run, art::sound::run_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, boss, art::sound::boss_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, meadow, art::sound::meadow_song)->Unit(benchmark::kMillisecond);
BENCHMARK(record_effects)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace audio
