// A yardstick for any benchmark program that links it: one iteration is one step of xorshift64. Each step needs the
// one before, so its time follows the processor's clock and little else, and a cost in steps carries between machines.
#include <benchmark/benchmark.h>

#include <cstdint>

namespace measure {
namespace {

void xorshift64_step(benchmark::State& state) {
    constexpr int batch = 1024;
    std::uint64_t bits = 0x9E3779B97F4A7C15;
    while (state.KeepRunningBatch(batch)) {
        for (int step = 0; step < batch; ++step) {
            bits ^= bits << 13U;
            bits ^= bits >> 7U;
            bits ^= bits << 17U;
        }
        benchmark::DoNotOptimize(bits);
    }
}

BENCHMARK(xorshift64_step);

}  // namespace
}  // namespace measure
