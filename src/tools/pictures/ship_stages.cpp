// The gallery's pictures of what Ship It puts on the track, taken as the autopilot comes to each thing.
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr auto ship_stage_prefix = "ship-stage-";

/// Each model of deck is photographed once as it comes and once from on top, in whichever place has it first.
void photograph_ship_decks(GalleryRenderer& gallery, const present::RunnerScene& scene) {
    const runner::Player& player = scene.run().player();
    for (const runner::Deck& deck : scene.run().track().decks) {
        const bool coming = deck.near_z > -14 && deck.near_z < -12;
        const bool underfoot = deck.covers(0) && deck.covers(-8) && runner::has_lane(deck.lanes, player.lane()) &&
                               !player.airborne() && player.ground() > 1;
        const std::string name = ship_stage_prefix + ("deck-" + deck.shape->model) + (coming ? "" : "-top");
        if ((coming || underfoot) && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
    }
}

void photograph_ship_gate(GalleryRenderer& gallery, present::RunnerScene& scene) {
    const runner::Run& run = scene.run();
    const std::string name = std::string(ship_stage_prefix) + "gate";
    for (const runner::Gate gate : run.track().gates) {
        if (gate.z > -55 && gallery.first_time(name + "-far")) {
            gallery.photograph(scene, name + "-far");
        }
        if (gate.z > -16 && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
        const std::string strip = name + (gate.lane == run.player().lane() ? "-push" : "-pass") + "-filmstrip";
        if (gate.z > -4 && !gate.passed && gallery.first_time(strip)) {
            gallery.write_filmstrip(scene, strip, [&](int) { GalleryRenderer::play_for(scene, 0.05); });
            return;
        }
    }
}

void photograph_ship_stage(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const runner::Run& run = scene.run();
    GalleryRenderer::play_until(scene, [&] {
        photograph_ship_decks(gallery, scene);
        photograph_ship_gate(gallery, scene);
        const std::optional<runner::Zone>& zone = run.track().set_piece;
        if (run.elapsed() > core::to_ticks(12) && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
        if (zone && zone->piece->look.model == "rings" && zone->near_z > 100 && gallery.first_time(name + "-rings")) {
            gallery.photograph(scene, name + "-rings");
        }
        return (zone && zone->far_z > 0) || run.reached_boss() || run.caught();
    });
}

void photograph_ship_fork(GalleryRenderer& gallery, std::uint64_t seed) {
    const std::string name = std::string(ship_stage_prefix) + "fork";
    if (!gallery.may_want(name)) {
        return;
    }
    present::RunnerScene scene(gallery.piloted(),
                               present::RunRequest(opening(runner::Mode::ship, {.seed = seed, .at_boss = true})));
    const std::optional<runner::Fork>& fork = scene.run().ship()->fork;
    const auto come_within = [&](double metres) {
        return GalleryRenderer::play_until(scene, [&] { return fork && fork->z > -metres; });
    };
    if (come_within(75)) {
        gallery.photograph(scene, name + "-far");
        come_within(26);
        gallery.photograph(scene, name);
        gallery.write_filmstrip(scene, name + "-filmstrip", [&](int) { GalleryRenderer::play_for(scene, 0.13); });
    }
}

}  // namespace

void photograph_ship_stages(GalleryRenderer& gallery, std::uint64_t seed) {
    if (!gallery.may_want(ship_stage_prefix)) {
        return;
    }
    const auto& pieces = gallery.piloted().rulesets.current(runner::Mode::ship).catalog.set_pieces;
    const bool on_the_way = gallery.may_want(std::string(ship_stage_prefix) + "deck") ||
                            gallery.may_want(std::string(ship_stage_prefix) + "gate");
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (const std::string name = ship_stage_prefix + pieces[index].place; on_the_way || gallery.may_want(name)) {
            const runner::RunSetup setup{.seed = seed, .stage_index = 2, .route = {.set_piece = index}};
            present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
            photograph_ship_stage(gallery, scene, name);
        }
    }
    photograph_ship_fork(gallery, seed);
}

}  // namespace tools
