// What the Meadow's rules cost: building its land, finding a route across it, and one tick.
#include <benchmark/benchmark.h>

#include "sim/region/ground_plan.hpp"
#include "sim/region/region.hpp"
#include "support/shipped_rules.hpp"

namespace region {
namespace {

const RegionDef& meadow() {
    return support::shipped_content().regions.at("meadow");
}

void build_land(benchmark::State& state) {
    const RegionDef& record = meadow();
    while (state.KeepRunning()) {
        const Land land(record);
        benchmark::DoNotOptimize(land.props().data());
    }
}

/// One iteration is one route, and every pair of spots is taken in turn.
void route_between_spots(benchmark::State& state) {
    const Land land(meadow());
    const std::vector<Spot>& spots = land.record().spots;
    while (state.KeepRunningBatch(std::ssize(spots) * std::ssize(spots))) {
        for (const Spot& from : spots) {
            for (const Spot& to : spots) {
                benchmark::DoNotOptimize(land.route(from.at, to.at));
            }
        }
    }
}

/// Hoppy runs rings round a spot, among whoever lives there.
void step_at(benchmark::State& state, std::string_view spot) {
    const Land land(meadow());
    const vec2 middle = land.find_spot(spot)->at;
    Events events;
    Progress progress{.visits = {{"meadow", {.at = middle, .hour = 8}}}};
    Story story(support::shipped_content(), progress);
    Region visit(land, story, events);
    float yaw = 0;
    while (state.KeepRunning()) {
        yaw += 0.015f;
        visit.step({.move = way_between(plan_of(visit.hero().body().position), middle + heading(yaw) * 6.0f)}, events);
        events.clear();
    }
}

BENCHMARK(build_land)->Unit(benchmark::kMillisecond);
BENCHMARK(route_between_spots)->Unit(benchmark::kMicrosecond);
// Few enough ticks that the fight is still on at the end.
BENCHMARK_CAPTURE(step_at, village, "green")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step_at, den, "east_field")->Unit(benchmark::kMicrosecond)->Iterations(600);

}  // namespace
}  // namespace region
