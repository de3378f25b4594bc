// What sound costs: each song with every layer playing, a block at a time; arranging one; and recording all the
// effects.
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

/// Of the longest song. The frame that first wants a song pays for this.
void arrange_song(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(arrange(art::sound::drive_song()));
    }
}

void record_effects(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const Effect& effect : art::sound::all_effects()) {
            benchmark::DoNotOptimize(record(effect));
        }
    }
}

BENCHMARK_CAPTURE(perform, hub, art::sound::hub_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, drive, art::sound::drive_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, machine, art::sound::machine_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, orbit, art::sound::orbit_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, foundry, art::sound::foundry_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, relic, art::sound::relic_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, dawn, art::sound::dawn_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, boss, art::sound::boss_song)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perform, meadow, art::sound::meadow_song)->Unit(benchmark::kMillisecond);
BENCHMARK(arrange_song)->Unit(benchmark::kMillisecond);
BENCHMARK(record_effects)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace audio
