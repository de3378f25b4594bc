// What it costs to pose one creature for one tick, over ground whose probe is next to free.
#include <benchmark/benchmark.h>

#include "engine/anim/animator.hpp"
#include "engine/core/ticks.hpp"
#include "measure/allocations.hpp"
#include "present/art/rigs/rigs.hpp"

namespace anim {
namespace {

/// It goes round a circle, so that every swinging foot must be aimed afresh on every tick.
void animate(benchmark::State& state, const Rig& rig, float speed) {
    constexpr auto dt = static_cast<float>(core::tick_seconds);
    constexpr int ticks_a_lap = 1200;
    std::vector<BodyState> lap;
    for (int tick = 0; tick < ticks_a_lap; ++tick) {
        const float heading = turn * static_cast<float>(tick) / ticks_a_lap;
        const float radius = speed * dt * ticks_a_lap / turn;
        lap.push_back({yaw(heading) * rightward * radius, yaw(heading) * forward * speed, speed > 0 ? heading : 0});
    }

    Animator animator(rig);
    const GroundProbe ground = flat_ground();
    std::int64_t allocations = 0;
    while (state.KeepRunningBatch(ticks_a_lap)) {
        const std::int64_t before = measure::allocations();
        for (const BodyState& body : lap) {
            animator.update(dt, body, ground);
            benchmark::DoNotOptimize(animator.bones().data());
        }
        allocations += measure::allocations() - before;
    }
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["bones"] = rig.skeleton.size();
}

BENCHMARK_CAPTURE(animate, kern_standing, art::kern_rig(), 0);
BENCHMARK_CAPTURE(animate, kern_walking, art::kern_rig(), 1.33f);
BENCHMARK_CAPTURE(animate, kern_running, art::kern_rig(), 5.2f);
BENCHMARK_CAPTURE(animate, hoppy_bounding, art::hoppy_rig(), 24);
BENCHMARK_CAPTURE(animate, hound_galloping, art::hound_rig(), 24);

}  // namespace
}  // namespace anim
