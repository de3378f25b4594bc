#include "tools/pictures/gallery_renderer.hpp"

#include <fmt/core.h>

#include "system/files/folder_store.hpp"
#include "tools/output_files.hpp"
#include "tools/pictures/contact_sheet.hpp"

namespace tools {

GalleryRenderer::GalleryRenderer(const PlayOptions& options)
    : folder_(*options.screenshot_dir),
      with_interface_(options.hud),
      size_(size_asked(options)),
      device_(options.touch ? input::Device::touch : input::Device::keyboard),
      only_(options.only),
      rules_(load_game_rules(options.rules)),
      toured_(&region_named(rules_, options.region)),
      unattended_{.rules = rules_.corridor,
                  .state = state_,
                  .bus = bus_,
                  .story = story_,
                  .next_seed = [seed = options.seed.value_or(1)] { return seed; },
                  .graybox = options.graybox,
                  .clock = [this] { return now_ += std::chrono::seconds(1); },
                  .rulesets = rules_.rulesets(),
                  .grid = grid_,
                  .tracks = rules_.tracks},
      piloted_(unattended_),
      display_(options, platform::Visibility::offscreen) {
    piloted_.autopilot = options.autopilot.value_or(options.mode == runner::Mode::ship ? referee::Skill::expert
                                                                                       : referee::Skill::perfect);
    if (options.data_dir) {
        const saves::GameState saved(files::folder_store(*options.data_dir), rules_.content);
        for (const saves::LeaderboardEntry& entry : saved.leaderboard({}, rules_.corridor.ruleset).entries()) {
            state_.submit(entry, {}, rules_.corridor.ruleset);
        }
    }
    make_output_folder(folder_);
}

bool GalleryRenderer::play_until(present::Scene& scene, const std::function<bool()>& reached, double most_seconds) {
    for (core::Ticks left = core::to_ticks(most_seconds); left > 0; --left) {
        scene.update(core::tick_seconds);
        if (reached()) {
            return true;
        }
    }
    return false;
}

void GalleryRenderer::play_for(present::Scene& scene, double seconds) {
    play_until(scene, [] { return false; }, seconds);
}

void GalleryRenderer::tap(present::Scene& scene, input::Action action, double seconds) {
    scene.handle(input::Press{{action}});
    play_for(scene, seconds);
}

void GalleryRenderer::photograph(const present::Scene& scene, const std::string& name) {
    gfx::DrawList list(glyphs_);
    scene.draw_world(list);
    write(list, name + ".png");
    photograph_interface(scene, name);
}

gfx::DrawList GalleryRenderer::drawn_with_interface(const present::Scene& scene) {
    gfx::DrawList list(glyphs_);
    scene.draw_world(list);
    scene.draw_interface(ui::Canvas(list, grid_, device_)
                             .with_settings(state_.settings().bindings, growth_of(state_.settings().text_size)));
    return list;
}

void GalleryRenderer::photograph_interface(const present::Scene& scene, const std::string& name) {
    if (with_interface_) {
        write(drawn_with_interface(scene), name + "-hud.png");
    }
}

void GalleryRenderer::photograph_drawing(const std::string& name, const std::function<void(gfx::DrawList&)>& draw) {
    if (!wanted(name + ".png")) {
        return;
    }
    gfx::DrawList list(glyphs_);
    draw(list);
    write(list, name + ".png");
}

void GalleryRenderer::write_filmstrip(const present::Scene& scene, const std::string& name,
                                      const std::function<void(int)>& play_on) {
    const glm::ivec2 grid = grid_.upright() ? glm::ivec2(8, 2) : glm::ivec2(4, 4);
    const std::string file_name = name + ".png";
    if (!wanted(file_name)) {
        // What follows must not depend on which pictures are wanted.
        for (int frame = 0; frame < grid.x * grid.y; ++frame) {
            play_on(frame);
        }
        return;
    }
    write_picture(folder_ / file_name, contact_sheet(size_ / 2, grid, [&](int frame) {
                      play_on(frame);
                      gfx::DrawList list(glyphs_);
                      scene.draw_world(list);
                      return display_.renderer().capture(list, size_ / 2);
                  }));
    fmt::print("{}\n", (folder_ / file_name).string());
}

void GalleryRenderer::write_storyboard(const present::Scene& scene, const std::string& name, int frames,
                                       const std::function<void(int)>& play_on) {
    const int columns = std::min(frames, grid_.upright() ? 6 : 2);
    const std::filesystem::path file = folder_ / (name + ".png");
    write_picture(file, contact_sheet(size_, {columns, (frames + columns - 1) / columns}, [&](int frame) {
                      if (frame >= frames) {
                          return display_.renderer().capture(gfx::DrawList(glyphs_), size_);
                      }
                      play_on(frame);
                      return display_.renderer().capture(drawn_with_interface(scene), size_);
                  }));
    fmt::print("{}\n", file.string());
}

void GalleryRenderer::write(const gfx::DrawList& list, const std::string& file_name) {
    if (!wanted(file_name)) {
        return;
    }
    write_picture(folder_ / file_name, display_.renderer().capture(list, size_));
    fmt::print("{}\n", (folder_ / file_name).string());
}

}  // namespace tools
