// What the referee costs a frame while a three-minute track is edited, and what a tick of a run on it costs. One
// iteration of `judge_edits` is one slice. Its counters give the most frames that an edit took to be judged, and the
// dearest slices as multiples of the mean.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include "measure/allocations.hpp"
#include "sim/editor/edits.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "sim/runner/run.hpp"
#include "support/any_track.hpp"
#include "support/shipped_rules.hpp"

namespace referee {
namespace {

constexpr int track_seconds = 180;

/// Each of twenty edits drops one more thing anywhere, so the track ends with several faults. With `to_the_medals`,
/// there is no edit, and every check is timed.
void judge_edits(benchmark::State& state, bool to_the_medals) {
    runner::TrackDef track = support::stamped_track(1, track_seconds);
    TrackJudge judge(support::track_rules());
    core::Random random(1);
    std::vector<double> slices;
    int most_frames = 0;
    for (int edit = 0; edit < (to_the_medals ? 1 : 20); ++edit) {
        judge.judge(runner::lay_out_track(track));
        int frames = 0;
        for (; to_the_medals ? !judge.done() : !judge.judged(); ++frames) {
            const auto start = std::chrono::steady_clock::now();
            judge.work();
            slices.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        most_frames = std::max(most_frames, frames);
        track = editor::with(track, {support::any_item(random, track.music, track.length, true)});
    }
    const double mean = std::accumulate(slices.begin(), slices.end(), 0.0) / static_cast<double>(slices.size());
    while (state.KeepRunning()) {
        state.SetIterationTime(mean);
    }
    std::ranges::sort(slices);
    state.counters["most_frames"] = most_frames;
    state.counters["p95_slice"] = slices[slices.size() * 95 / 100] / mean;
    state.counters["worst_slice"] = slices.back() / mean;
}

void step_on_a_track(benchmark::State& state) {
    const Judgement judgement =
        judge_track(support::track_rules(), runner::lay_out_track(support::stamped_track(1, track_seconds)));
    std::vector<runner::Input> inputs(judgement.track->length());
    for (const WayPress& press : judgement.presses) {
        inputs[press.at - 1] = pressing(press.button);
    }
    runner::Events events;
    const runner::Run start(support::track_rules(), {.track = {judgement.track}}, events);
    runner::Run run = start;
    std::int64_t allocations = 0;
    while (state.KeepRunningBatch(std::ssize(inputs))) {
        const std::int64_t before = measure::allocations();
        run = start;
        for (const runner::Input input : inputs) {
            events.clear();
            run.step(input, events);
        }
        allocations += measure::allocations() - before;
    }
    if (!run.released()) {
        state.SkipWithError("the way through did not reach the finish line");
    }
    state.counters["allocations"] = static_cast<double>(allocations);
}

BENCHMARK_CAPTURE(judge_edits, until_judged, false)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(judge_edits, to_the_medals, true)->UseManualTime()->Iterations(1);
BENCHMARK(step_on_a_track);

}  // namespace
}  // namespace referee
