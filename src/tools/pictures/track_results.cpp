// The gallery's pictures of playing a track: its results, the pause menu, the viewer and the medals.
#include "present/runner/menus/medal_icons.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"
#include "tools/pictures/gallery_renderer.hpp"

namespace tools {
namespace {

/// Six bars with a checkpoint, and then two stacks in Hoppy's way.
runner::TrackDef short_course() {
    constexpr runner::Pulses beat = runner::pulses_a_beat;
    using enum runner::ItemKind;
    runner::TrackDef track{.name = "Second Thoughts", .length = 24 * beat};
    track.items = {{.at = 2 * beat, .kind = trail, .length = 3 * beat},
                   {.at = 7 * beat, .kind = gate},
                   {.at = 9 * beat, .kind = checkpoint},
                   {.at = 14 * beat, .id = "pr_stack"},
                   {.at = 19 * beat, .id = "pr_stack"}};
    tidy(track);
    return track;
}

void draw_every_medal(const ui::Canvas& canvas) {
    canvas.fill(canvas.bounds(), ui::sheet_fill);
    constexpr std::array sizes{0.4f, 0.2f, 0.08f};
    for (int index = 0; index < 6 * std::ssize(sizes); ++index) {
        const ui::Rect cell = canvas.edges().cell(index, 6, 3, 0);
        if (index % 6 == 5) {
            present::draw_fair_badge(canvas, cell.centre(), sizes.at(index / 6) * cell.width);
        } else {
            present::draw_medal(canvas, cell.centre(), sizes.at(index / 6) * cell.width,
                                static_cast<referee::Medal>(index % 6));
        }
    }
}

}  // namespace

void photograph_track_results(GalleryRenderer& gallery) {
    if (!gallery.may_want("track-result-")) {
        return;
    }
    // Its own, so that the medal is new and the runs are in no other picture's list.
    saves::GameState state;
    const present::Services& usual = gallery.unattended();
    const std::array listed{runner::ListedTrack{.track = short_course()}, runner::ListedTrack{}};
    const present::Services services{.rules = usual.rules,
                                     .state = state,
                                     .bus = usual.bus,
                                     .story = usual.story,
                                     .graybox = usual.graybox,
                                     .clock = usual.clock,
                                     .rulesets = usual.rulesets,
                                     .grid = usual.grid,
                                     .tracks = listed};
    const present::RunRequest request = *present::track_run(runner::lay_out_track(short_course())).request;
    {
        present::RunnerScene scene(services, request);
        GalleryRenderer::play_until(scene, [&] { return scene.run().checkpoint().has_value(); });
        GalleryRenderer::tap(scene, input::Action::lane_left);
        GalleryRenderer::play_until(scene, [&] { return scene.track_result().has_value(); });
        GalleryRenderer::play_for(scene, 1.3);
        gallery.photograph_interface(scene, "track-result-finish");
    }
    present::RunnerScene scene(services, request);
    GalleryRenderer::play_until(scene, [&] { return scene.run().tallies().hits_taken > 0; });
    GalleryRenderer::play_for(scene, 0.6);
    gallery.photograph_interface(scene, "track-result-ghost");
    GalleryRenderer::tap(scene, input::Action::pause);
    gallery.photograph_interface(scene, "track-result-pause");
    GalleryRenderer::tap(scene, input::Action::pause);
    GalleryRenderer::play_until(scene, [&] { return scene.track_result().has_value(); });
    GalleryRenderer::play_for(scene, 1);
    gallery.photograph_interface(scene, "track-result-caught");
    scene.close();

    present::ReplayScene viewer(services, scene.replay(), present::Place::hub);
    GalleryRenderer::tap(viewer, input::Action::right);
    gallery.photograph_interface(viewer, "track-result-replay");
    gallery.photograph_drawing("track-result-medals",
                               [&](gfx::DrawList& list) { draw_every_medal({list, services.grid, {}}); });
}

}  // namespace tools
