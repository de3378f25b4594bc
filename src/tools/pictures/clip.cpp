// The frames of the README's moving picture. Each shot is found by playing until it happens.
#include <fmt/core.h>

#include "present/runner/runner_scene.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr double clip_frame_seconds = 1.0 / 15;

/// Half a second from a hazard, and on the way into the place's first landmark.
bool about_to_dodge(const runner::Run& run) {
    const auto& landmarks = runner::stage_place(run.rules().catalog, run.stage().index).landmarks;
    const double from = landmarks.empty() ? 0 : landmarks.front().share * run.stage().target - 70;
    return run.stage().distance > from && std::ranges::any_of(run.track().hazards, [&](const runner::Hazard& hazard) {
               return std::abs(-hazard.foot.z / run.pace().speed() - 0.65) < 0.05;
           });
}

}  // namespace

void film_clip(GalleryRenderer& gallery, std::uint64_t seed) {
    int frame = 0;
    const auto film = [&](present::RunnerScene& scene, int frames) {
        for (const int last = frame + frames; frame < last; ++frame) {
            GalleryRenderer::play_for(scene, clip_frame_seconds);
            gallery.photograph(scene, fmt::format("clip-{:03}", frame));
        }
    };
    for (int stage = 1; stage <= runner::stage_place_count(gallery.piloted().rules.catalog); ++stage) {
        present::RunnerScene scene(gallery.piloted(), {.seed = seed, .stage_index = stage});
        const runner::Run& run = scene.run();
        GalleryRenderer::play_until(scene, [&] { return about_to_dodge(run); });
        film(scene, 15);
        if (stage == 2) {
            const auto& fight = run.encounter();
            GalleryRenderer::play_until(scene,
                                        [&] { return fight && fight->phase() == 2 && !fight->attacks().empty(); });
            film(scene, 18);
            GalleryRenderer::play_until(scene, [&] { return !fight; });
            GalleryRenderer::play_for(scene, 2.2);
            film(scene, 12);
        }
    }
}

}  // namespace tools
