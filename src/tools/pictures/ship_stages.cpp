// The gallery's pictures of what Ship It puts on the track, taken as the autopilot comes to each thing.
#include "present/runner/runner_scene.hpp"
#include "present/runner/ship/deck_view.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr auto ship_stage_prefix = "ship-stage-";

/// Every model of deck, which no one stage has: three at a time, with a taller one behind each.
void photograph_deck_models(GalleryRenderer& gallery, const present::RunnerScene& scene) {
    const present::Playhead playhead(scene.run());
    const present::CorridorView corridor(static_cast<float>(scene.run().tuning().lane_width), scene.run().place());
    const present::DeckView decks(playhead, false);
    using Row = std::array<std::string, runner::lane_count>;
    for (const Row& models : {Row{"rack", "ramp", "pipeline"}, Row{"lift", "frame", "platform"}}) {
        gallery.photograph_drawing(ship_stage_prefix + models.front(), [&](gfx::DrawList& list) {
            list.camera = {{0, 4.5, 7.4}, {0, 0.65, -8}, 46};
            corridor.draw(list);
            for (int lane = 0; lane < runner::lane_count; ++lane) {
                const runner::DeckDef shape{.model = models[lane]};
                const bool middle = lane == runner::middle_lane;
                const double near_height = shape.model == "ramp" ? 0 : 1.2;
                const double far_height = middle || shape.model == "lift" ? 2.4 : 1.2;
                decks.draw_deck(
                    list, {lane, &shape, runner::lane_bits(lane), middle ? -9.0 : 0.0, 16, near_height, far_height}, 0);
                decks.draw_deck(list, {lane, &shape, runner::lane_bits(lane), -25, 16, 2.4, 2.4}, 0);
            }
        });
    }
}

void photograph_ship_stage(GalleryRenderer& gallery, present::RunnerScene& scene, const std::string& name) {
    const runner::Run& run = scene.run();
    const runner::Track& track = run.track();
    const auto once = [&](bool due, const std::string& title) {
        if (due && gallery.first_time(title)) {
            gallery.photograph(scene, title);
        }
    };
    const std::string prefix = ship_stage_prefix;
    GalleryRenderer::play_until(scene, [&] {
        const auto coming = [](const runner::Deck& deck) {
            return deck.shape->face && deck.near_z > -11 && deck.near_z < -9;
        };
        once(std::ranges::any_of(track.decks, coming), name);
        once(run.player().ground() > 2 && !run.player().airborne(), prefix + "high-road");
        once(!track.gates.empty() && track.gates.front().z > -22, prefix + "gate");
        const std::optional<runner::Zone>& zone = track.set_piece;
        once(zone && zone->piece->look.model == "rings" && zone->near_z > 100, prefix + "rings");
        return (zone && zone->near_z > 100) || run.reached_boss() || run.caught();
    });
}

/// The tail streams away on a push. Then the pilot lets go, and it scatters on a hit.
void photograph_ship_tail(GalleryRenderer& gallery, std::uint64_t seed) {
    const std::string name = std::string(ship_stage_prefix) + "tail";
    if (!gallery.may_want(name)) {
        return;
    }
    // An expert passes up nearly every gate.
    present::Services services = gallery.piloted();
    services.autopilot = referee::Skill::novice;
    present::RunnerScene scene(services, present::RunRequest(opening(runner::Mode::ship, {.seed = seed})));
    const runner::Run& run = scene.run();
    const auto film = [&](const std::string& title) {
        gallery.write_filmstrip(scene, name + title, [&](int) { GalleryRenderer::play_for(scene, 0.05); });
    };
    GalleryRenderer::play_until(scene, [&] { return run.tallies().commits_pushed > 0; });
    film("-push-filmstrip");
    GalleryRenderer::play_until(scene, [&] { return run.ship()->branch.unpushed() > 30; });
    GalleryRenderer::tap(scene, input::Action::toggle_autopilot, 0);
    GalleryRenderer::play_until(scene, [&] { return run.health().pursued(); });
    film("-spill-filmstrip");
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
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const runner::RunSetup setup{.seed = seed + index, .stage_index = 2, .route = {.set_piece = index}};
        present::RunnerScene scene(gallery.piloted(), present::RunRequest(opening(runner::Mode::ship, setup)));
        if (index == 0) {
            photograph_deck_models(gallery, scene);
        }
        photograph_ship_stage(gallery, scene, ship_stage_prefix + pieces[index].place);
    }
    photograph_ship_tail(gallery, seed);
    photograph_ship_fork(gallery, seed);
}

}  // namespace tools
