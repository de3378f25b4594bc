// The gallery's pictures of places, arenas and doorways, each taken as the autopilot comes to it.
#include <fmt/core.h>

#include "present/runner/runner_scene.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// With something to answer in the middle distance, as a player mostly sees it.
bool hazard_in_view(const runner::Run& run) {
    return std::ranges::any_of(run.track().hazards,
                               [](const runner::Hazard& hazard) { return hazard.foot.z > -20 && hazard.foot.z < -14; });
}

void photograph_stage_place(GalleryRenderer& gallery, present::RunnerScene& scene) {
    const runner::Run& run = scene.run();
    const runner::PlaceDef& place = runner::stage_place(run.rules().catalog, run.stage().index);
    const std::string name = "place-" + place.id;
    const auto photograph_once = [&](bool due, const std::string& title) {
        if (due && gallery.first_time(title)) {
            gallery.photograph(scene, title);
        }
    };
    constexpr double doorway_shot = 44;
    GalleryRenderer::play_until(scene, [&] {
        const runner::Stage& stage = run.stage();
        photograph_once(stage.distance > 90 && hazard_in_view(run), name);
        for (std::size_t index = 0; index < place.landmarks.size(); ++index) {
            const runner::Landmark& landmark = place.landmarks[index];
            const double ahead = landmark.share * stage.target - landmark.at.z - stage.distance;
            photograph_once(ahead < 0.5 * landmark.until, fmt::format("{}-landmark-{}-far", name, index + 1));
            photograph_once(ahead < 0.15 * landmark.until, fmt::format("{}-landmark-{}", name, index + 1));
        }
        return stage.target - stage.distance < doorway_shot || run.caught();
    });
    gallery.photograph(scene, name + "-doorway");
    gallery.write_filmstrip(scene, name + "-doorway-filmstrip", [&](int) { GalleryRenderer::play_for(scene, 0.1); });
}

void photograph_arena(GalleryRenderer& gallery, present::RunnerScene& scene) {
    const runner::Run& run = scene.run();
    const std::string name = "place-" + runner::arena_of(run.rules().catalog, run.stage_boss()).id;
    const auto& fight = run.encounter();
    if (!gallery.first_time(name)) {
        return;
    }
    GalleryRenderer::play_until(scene, [&] { return fight && fight->cinematic().progress() > 0.55; });
    gallery.photograph(scene, name + "-entrance");
    GalleryRenderer::play_until(scene, [&] { return !fight || !fight->attacks().empty(); });
    GalleryRenderer::play_for(scene, 2.2);
    gallery.photograph(scene, name);
    GalleryRenderer::play_until(scene, [&] { return !fight; });
    gallery.write_filmstrip(scene, name + "-doorway-filmstrip", [&](int frame) {
        GalleryRenderer::play_for(scene, 0.25);
        if (frame == 8) {
            gallery.photograph(scene, name + "-doorway");
        }
    });
}

}  // namespace

void photograph_places(GalleryRenderer& gallery, std::uint64_t seed) {
    const runner::Catalog& catalog = gallery.piloted().rules.catalog;
    const int stages = std::max(runner::stage_place_count(catalog), static_cast<int>(catalog.bosses.size()));
    for (int stage = 1; stage <= stages; ++stage) {
        present::RunnerScene scene(gallery.piloted(), {.seed = seed, .stage_index = stage});
        photograph_stage_place(gallery, scene);
        photograph_arena(gallery, scene);
    }
}

}  // namespace tools
