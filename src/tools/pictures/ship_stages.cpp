// The gallery's pictures of each stage of Ship It, taken as the autopilot comes to each thing.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void photograph_ship_stage(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const runner::Run& run = scene.run();
    const auto once = [&](bool due, const std::string& title) {
        if (due && gallery.first_time(name + title)) {
            gallery.photograph(scene, name + title);
        }
    };
    GalleryRenderer::play_until(scene, [&] {
        const runner::Track& track = run.track();
        once(std::ranges::any_of(track.decks, [](const runner::Deck& deck) { return deck.covers(-18); }), "-deck");
        once(run.player().ground() > 2 && !run.player().airborne(), "-high-road");
        once(!track.gates.empty() && track.gates.front().z > -25, "-gate");
        return run.ship()->set_piece != nullptr || run.reached_boss() || run.caught();
    });
    GalleryRenderer::play_for(scene, 2);
    gallery.photograph(scene, name + "-set-piece");
    gallery.write_filmstrip(scene, name + "-set-piece-filmstrip", [&](int) { GalleryRenderer::play_for(scene, 0.15); });
}

}  // namespace

void photograph_ship_stages(GalleryRenderer& gallery, std::uint64_t seed) {
    const auto& pieces = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.set_pieces;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (const std::string name = "ship-stage-" + pieces[index].id; gallery.may_want(name)) {
            const runner::RunSetup setup{.seed = seed, .stage_index = 2, .route = {.set_piece = index}};
            present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
            photograph_ship_stage(gallery, scene, name);
        }
    }
}

}  // namespace tools
