// What opening the list of replays costs with 2,000 files of ten minutes each, beside reading them all.
#include <benchmark/benchmark.h>

#include <span>

#include "data/saves/replay_library.hpp"
#include "support/scratch_folder.hpp"
#include "system/files/folder_store.hpp"

namespace saves {
namespace {

constexpr int file_count = 2000;
constexpr int rows_on_screen = 10;

runner::Replay ten_minutes() {
    runner::Leg leg{.ticks = core::to_ticks(600)};
    for (core::Ticks tick = 0; tick < leg.ticks; tick += 30) {
        leg.inputs.push_back({tick, {.jump = true}});
    }
    leg.hashes.resize(leg.ticks / runner::hash_interval);
    return {.legs = {leg}};
}

void list_and_read(benchmark::State& state, int rows) {
    const support::ScratchFolder folder;
    const std::string text = replays::replay_text(ten_minutes());
    for (int file = 0; file < file_count; ++file) {
        folder.write("replays/friend-" + std::to_string(file) + ".replay", text);
    }
    const std::shared_ptr<Store> store = files::folder_store(folder.path());
    const ReplayLibrary library(*store);
    while (state.KeepRunning()) {
        const std::vector<std::string> ids = library.ids();
        for (const std::string& id : std::span(ids).first(rows)) {
            benchmark::DoNotOptimize(library.peek(id));
        }
    }
}

BENCHMARK_CAPTURE(list_and_read, one_screen, rows_on_screen)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(list_and_read, every_file, file_count)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace saves
