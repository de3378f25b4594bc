#include "app/play/offscreen/studio.hpp"

#include <fmt/core.h>

#include "app/output_files.hpp"

namespace app {

Studio::Studio(const PlayOptions& options)
    : folder_(*options.screenshot_dir),
      with_interface_(options.hud),
      size_(size_asked(options)),
      rules_(load_game_rules(options.rules)),
      toured_(&rules_.region_named(options.region)),
      unattended_{.rules = &rules_.corridor,
                  .state = &state_,
                  .bus = &bus_,
                  .story = &story_,
                  .next_seed = [seed = options.seed.value_or(1)] { return seed; },
                  .graybox = options.graybox,
                  .clock = [this] { return now_ += std::chrono::seconds(1); }},
      piloted_(unattended_),
      display_(options, platform::Showing::offscreen) {
    piloted_.autopilot = referee::Skill::perfect;
    if (options.data_dir) {
        const storage::GameState saved(*options.data_dir);
        for (const storage::LeaderboardEntry& entry : saved.leaderboard().entries()) {
            state_.submit(entry);
        }
    }
    make_output_folder(folder_);
}

bool Studio::play_until(scenes::Scene& scene, const std::function<bool()>& reached, double most_seconds) {
    for (core::Ticks left = core::to_ticks(most_seconds); left > 0; --left) {
        scene.update(core::tick_seconds);
        if (reached()) {
            return true;
        }
    }
    return false;
}

void Studio::play_for(scenes::Scene& scene, double seconds) {
    play_until(scene, [] { return false; }, seconds);
}

void Studio::tap(scenes::Scene& scene, platform::Action action, double seconds) {
    scene.handle(platform::Press{{action}});
    play_for(scene, seconds);
}

void Studio::photograph(const scenes::Scene& scene, const std::string& name) {
    gfx::DrawList list(glyphs_);
    scene.draw_world(list);
    write(list, name + ".png");
    photograph_interface(scene, name);
}

void Studio::photograph_interface(const scenes::Scene& scene, const std::string& name) {
    if (with_interface_) {
        gfx::DrawList list(glyphs_);
        scene.draw_world(list);
        scene.draw_interface(ui::Canvas(list, ui::Grid(size_), platform::Device::keyboard)
                                 .personal(state_.settings().bindings, growth_of(state_.settings().text_size)));
        write(list, name + "-hud.png");
    }
}

void Studio::photograph_drawing(const std::string& name, const std::function<void(gfx::DrawList&)>& draw) {
    gfx::DrawList list(glyphs_);
    draw(list);
    write(list, name + ".png");
}

void Studio::write(const gfx::DrawList& list, const std::string& file_name) {
    write_picture(folder_ / file_name, display_.renderer().capture(list, size_));
    fmt::print("{}\n", (folder_ / file_name).string());
}

}  // namespace app
