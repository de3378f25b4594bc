// The gallery's filmstrips of the run's camera and of the Deadline.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void film_every(double seconds, GalleryRenderer& gallery, present::Scene& scene, const std::string& name) {
    gallery.write_filmstrip(scene, name, [&](int) { GalleryRenderer::play_for(scene, seconds); });
}

void film_run_intro(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.unattended(), {.seed = seed, .intro = runner::IntroMode::full});
    film_every(0.38, gallery, scene, "filmstrip-run-intro");
}

/// Nobody plays until the first hit, then the autopilot does, and then nobody again.
void film_pursuit(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.unattended(), {.seed = seed});
    if (!GalleryRenderer::play_until(scene, [&] { return scene.run().health().pursued(); })) {
        return;
    }
    GalleryRenderer::tap(scene, input::Action::toggle_autopilot, 0);
    film_every(0.3, gallery, scene, "filmstrip-pursuit");
    film_every(core::tick_seconds * 2, gallery, scene, "filmstrip-pursuit-gallop");
    GalleryRenderer::tap(scene, input::Action::toggle_autopilot, 0);
    if (GalleryRenderer::play_until(scene, [&] { return scene.run().caught(); })) {
        film_every(0.18, gallery, scene, "filmstrip-catch");
    }
}

void film_super_jump(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.piloted(), {.seed = seed});
    if (GalleryRenderer::play_until(scene, [&] { return scene.run().player().super_flight(); })) {
        film_every(core::tick_seconds * 4, gallery, scene, "filmstrip-super-jump");
    }
}

}  // namespace

void photograph_camera_work(GalleryRenderer& gallery, std::uint64_t seed) {
    film_run_intro(gallery, seed);
    film_pursuit(gallery, seed);
    film_super_jump(gallery, seed);
}

}  // namespace tools
