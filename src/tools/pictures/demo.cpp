#include "tools/pictures/demo.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <system_error>

#include "present/runner/runner_scene.hpp"
#include "tools/exit_status.hpp"
#include "tools/output_files.hpp"
#include "tools/play/display.hpp"
#include "tools/play/session.hpp"

namespace tools {
namespace {

constexpr int demo_seconds = 90;
constexpr int seconds_between_pictures = 15;

std::filesystem::path make_picture_folder() {
    std::string name = std::filesystem::temp_directory_path() / "corridor-demo-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    return name;
}

}  // namespace

int run_demo(PlayOptions options, gfx::Renderer& renderer) {
    options.scene = StartScene::runner;
    options.autopilot = options.autopilot.value_or(referee::Skill::perfect);
    options.data_dir.reset();
    Session session(options);
    // Only now, so that a faulty replay is refused for its own fault.
    if (options.replay) {
        throw std::runtime_error("there is no display to show the replay on; `corridor verify` needs none");
    }
    fmt::print(stderr, "There is no display, so the autopilot is playing {} seconds of a run offscreen.\n",
               demo_seconds);

    // An edit of a pack may make the scene again.
    const auto run = [&]() -> const runner::Run& {
        return dynamic_cast<const present::RunnerScene&>(session.game().router().scene()).run();
    };
    const std::filesystem::path folder = make_picture_folder();
    const glm::ivec2 size = size_asked(options);
    for (int second = 1; second <= demo_seconds && run().state() != runner::State::finished; ++second) {
        while (run().tick() < second * core::ticks_per_second && run().state() != runner::State::finished) {
            session.advance({}, core::tick_seconds, size);
        }
        if (second % seconds_between_pictures == 0 || run().state() == runner::State::finished) {
            write_picture(folder / fmt::format("run-{:02}s.png", second),
                          renderer.capture(session.game().draw(size), size));
        }
    }
    const runner::Summary result = run().summary();
    fmt::print("Seed {}: score {} in {:.0f} s, {:.0f} m, stage {}, {} hazards dodged, {} hits taken{}.\n", result.seed,
               result.score, result.duration(), result.tallies.distance, result.stage_reached,
               result.tallies.hazards_dodged, result.tallies.hits_taken, result.caught ? ", caught" : "");
    fmt::print("Screenshots are in {}\n", folder.string());
    return exit_done;
}

}  // namespace tools
