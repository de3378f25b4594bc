// The gallery's pictures of each boss of Ship It: its entrance, each phase, and its defeat.
#include <fmt/core.h>

#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void photograph_ship_fight(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const auto& fight = scene.run().encounter();
    gallery.write_filmstrip(scene, name + "-entrance-filmstrip", [&](int) { GalleryRenderer::play_for(scene, 0.33); });
    for (int phase = 1; fight && phase <= fight->boss().phase_count(); ++phase) {
        GalleryRenderer::play_until(scene,
                                    [&] { return !fight || (fight->phase() >= phase && !fight->attacks().empty()); });
        GalleryRenderer::play_for(scene, phase == 1 ? 2.2 : 1.2);
        gallery.photograph(scene, fmt::format("{}-phase-{}", name, phase));
        gallery.write_filmstrip(scene, fmt::format("{}-phase-{}-filmstrip", name, phase),
                                [&](int) { GalleryRenderer::play_for(scene, 0.1); });
    }
    GalleryRenderer::play_until(scene, [&] { return !fight || fight->act() != runner::Encounter::Act::fight; });
    gallery.write_filmstrip(scene, name + "-defeat-filmstrip", [&](int) { GalleryRenderer::play_for(scene, 0.22); });
}

}  // namespace

void photograph_ship_bosses(GalleryRenderer& gallery, std::uint64_t seed) {
    const auto& bosses = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.bosses;
    for (int index = 0; index < std::ssize(bosses); ++index) {
        if (const std::string name = "ship-boss-" + bosses[index].kind; gallery.may_want(name)) {
            const runner::RunSetup setup{.seed = seed, .stage_index = 2, .at_boss = true, .route = {.boss = index}};
            present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
            photograph_ship_fight(gallery, scene, name);
        }
    }
}

}  // namespace tools
