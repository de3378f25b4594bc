// The gallery's pictures of Ship It's HUD, tips, pause menu, ending and game over.
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/hud/ship/stakes.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/runner_scene.hpp"
#include "sim/referee/autopilot.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// A run that the expert plays through the keys, so that it is taught and ranked as a person's is.
class HandPlayed {
public:
    HandPlayed(GalleryRenderer& gallery, const present::Services& services, const runner::RunSetup& setup)
        : scene(services, present::RunRequest(opening(runner::Mode::ship, setup))),
          gallery_(&gallery),
          hand_(scene.run().tuning(), referee::Skill::expert, scene.run().seed()) {}

    /// The picture is left out if the run ends first.
    void photograph_when(const std::string& name, const std::function<bool()>& reached) {
        GalleryRenderer::play_until(scene, [&] {
            for (const present::Answer answer : present::answers_in(hand_.decide(referee::look_at(scene.run())))) {
                scene.handle(input::Press{{action_for(answer)}});
            }
            return reached() || scene.run().state() != runner::State::running;
        });
        if (reached()) {
            photograph(name);
        }
    }

    void photograph(const std::string& name) { gallery_->photograph_interface(scene, "ship-screen-" + name); }
    bool is_into(runner::Phase phase, double seconds) const {
        return scene.run().phase() == phase && scene.run().stage().phase_clock >= core::to_ticks(seconds);
    }

    present::RunnerScene scene;

private:
    GalleryRenderer* gallery_;
    referee::Autopilot hand_;
};

/// In front of a stage's boss, with what a fair run would have gathered on the way.
runner::RunSetup well_along(const runner::Rulebook& rules, std::uint64_t seed, int stage_index, int severity) {
    runner::Checkpoint checkpoint{.seed = seed, .stage_index = stage_index, .route = {rules, seed, 1, {severity}}};
    for (int stage = 1; stage < stage_index; ++stage) {
        const int lane = stage * 2 % runner::lane_count;
        const int pushed = 380 + 57 * stage;
        checkpoint.route.here().pushed = pushed;
        checkpoint.route.here().hits = stage % 3;
        checkpoint.tallies.commits_pushed += pushed;
        checkpoint.tallies.hits_taken += stage % 3;
        checkpoint.tallies.elapsed += core::to_ticks(130);
        checkpoint.score.award(55 * pushed);
        checkpoint.route.take(rules, seed, checkpoint.route.doors(rules.catalog, seed)[lane], lane);
    }
    return {.seed = seed, .checkpoint = checkpoint, .route = {severity}};
}

void photograph_ship_play(GalleryRenderer& gallery, const present::Services& services, std::uint64_t seed) {
    HandPlayed played(gallery, services, {.seed = seed});
    const runner::Run& run = played.scene.run();
    played.photograph_when("start", [&] { return played.is_into(runner::Phase::run, 1.5); });
    played.photograph_when("gate", [&] {
        const std::optional<present::GateOffer> gate = present::next_gate_offer(run);
        return gate && gate->seconds < 1.2f && run.ship()->branch.multiplier() > 1;
    });
    played.photograph_when("set-piece", [&] { return run.ship()->set_piece != nullptr; });

    GalleryRenderer::play_until(played.scene, [&] { return played.scene.game_over().has_value(); });
    GalleryRenderer::play_for(played.scene, 1);
    played.photograph("game-over");
    present::ShowMeScene show_me(services, present::RunRequest(played.scene.replay()));
    GalleryRenderer::play_until(show_me, [&] { return show_me.act() != present::ShowMeScene::Act::what_happened; });
    GalleryRenderer::play_for(show_me, 3);
    gallery.photograph_interface(show_me, "ship-screen-show-me");
    present::ReplayScene viewer(services, played.scene.replay(), present::Place::hub);
    for (int step = 0; step < 3; ++step) {
        GalleryRenderer::tap(viewer, input::Action::right);
    }
    gallery.photograph_interface(viewer, "ship-screen-replay");
}

void photograph_ship_fork(GalleryRenderer& gallery, const present::Services& services, std::uint64_t seed) {
    HandPlayed played(gallery, services, well_along(services.rulesets.current(runner::Mode::ship), seed, 4, 3));
    const runner::Run& run = played.scene.run();
    played.photograph_when("fight", [&] { return run.ship()->duel && run.ship()->duel->streak() == 2; });
    played.photograph_when("fork", [&] { return played.is_into(runner::Phase::stage_clear, 3); });
    played.photograph_when("late-stage", [&] { return played.is_into(runner::Phase::run, 9); });
    GalleryRenderer::tap(played.scene, input::Action::pause);
    played.photograph("pause");
}

void photograph_ship_ending(GalleryRenderer& gallery, const present::Services& services, std::uint64_t seed) {
    const runner::Rulebook& rules = services.rulesets.current(runner::Mode::ship);
    HandPlayed played(gallery, services, well_along(rules, seed, rules.tuning.stages_to_ship, 1));
    played.photograph_when("release", [&] { return played.is_into(runner::Phase::release, 1.9); });
    GalleryRenderer::play_for(played.scene, 9);
    if (!played.scene.ending()) {
        return;
    }
    played.photograph("release-notes");
    GalleryRenderer::tap(played.scene, input::Action::accept, 5);
    played.photograph("credits");
    GalleryRenderer::tap(played.scene, input::Action::accept, 1.5);
    played.photograph("shipped");
}

void draw_every_modifier(const ui::Canvas& canvas, const runner::Catalog& catalog) {
    const int columns = canvas.grid().upright() ? 2 : 4;
    const auto perks = static_cast<int>(catalog.perks.size());
    const int count = perks + static_cast<int>(catalog.debts.size());
    canvas.fill(canvas.bounds(), ui::sheet_fill);
    for (int index = 0; index < count; ++index) {
        const bool debt = index >= perks;
        present::draw_modifier_row(canvas,
                                   canvas.edges().grown(-10).cell(index, columns, (count + columns - 1) / columns, 4),
                                   {debt ? &catalog.debts[index - perks] : &catalog.perks[index], debt});
    }
}

}  // namespace

void photograph_ship_screens(GalleryRenderer& gallery, std::uint64_t seed) {
    if (!gallery.may_want("ship-screen-")) {
        return;
    }
    // Its own, so that every tip is new and its made-up runs are on no other picture's board.
    saves::GameState state;
    const present::Services& usual = gallery.unattended();
    const present::Services services{.rules = usual.rules,
                                     .state = state,
                                     .bus = usual.bus,
                                     .story = usual.story,
                                     .graybox = usual.graybox,
                                     .clock = usual.clock,
                                     .rulesets = usual.rulesets,
                                     .grid = usual.grid};
    photograph_ship_play(gallery, services, seed);
    photograph_ship_fork(gallery, services, seed);
    photograph_ship_ending(gallery, services, seed);
    gallery.photograph_drawing("ship-screen-icons", [&](gfx::DrawList& list) {
        draw_every_modifier({list, services.grid, {}}, services.rulesets.current(runner::Mode::ship).catalog);
    });
}

}  // namespace tools
