// The standard pictures: which moments of which runs are worth looking at. Each is found by playing until it happens,
// so the gallery follows the content, packs included.
#include "tools/exit_status.hpp"
#include "tools/pictures/lineups.hpp"
#include "tools/pictures/region_screens.hpp"
#include "tools/pictures/runner_screens.hpp"
#include "tools/pictures/studio.hpp"
#include "tools/pictures/vistas.hpp"
#include "hosts/desktop/play.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/lab/lab_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/runner_scene.hpp"

namespace tools {
namespace {

using Names = std::vector<std::string>;

/// Whether this is the first time that `name` has come up.
bool first_of(Names& taken, const std::string& name) {
    if (std::ranges::find(taken, name) != taken.end()) {
        return false;
    }
    taken.push_back(name);
    return true;
}

/// Photographs each kind of hazard and pickup the first time that it stands just ahead of Hoppy.
void photograph_novelties(Studio& studio, const present::RunnerScene& scene, Names& taken) {
    const auto just_ahead = [](double z) { return z > -9.5 && z < -7.5; };
    for (const runner::Hazard& hazard : scene.run().track().hazards) {
        const std::string timing = hazard.shape->cycle.empty() ? "" : "-timed";
        const std::string name =
            hazard.shot ? "shot-" + hazard.shape->variant : "hazard-" + hazard.shape->kind + timing;
        if (just_ahead(hazard.foot.z) && first_of(taken, name)) {
            studio.photograph(scene, name);
        }
    }
    for (const runner::Pickup& pickup : scene.run().track().pickups) {
        const std::string name = pickup.is_tool() ? "tool" : "power-up";
        if (just_ahead(pickup.centre.z) && first_of(taken, name)) {
            studio.photograph(scene, name);
        }
    }
}

/// Photographs each timed power-up once its look has come up, and the first hazards that Auto-Fix clears.
void photograph_effects(Studio& studio, present::RunnerScene& scene, Names& taken) {
    const runner::Run& run = scene.run();
    for (const runner::PowerUpDef& power_up : run.rules().catalog.power_ups) {
        const runner::EffectStatus status = run.effect(power_up.kind);
        const std::string name = "effect-" + std::string(runner::name_of(power_up.kind));
        if (status.active && status.total - status.remaining >= core::to_ticks(0.8) && first_of(taken, name)) {
            studio.photograph(scene, name);
        }
    }
    if (run.tallies().hazards_blasted > 0 && first_of(taken, "fixed")) {
        Studio::play_for(scene, 0.12);
        studio.photograph(scene, "fixed");
    }
}

void photograph_opening(Studio& studio, std::uint64_t seed) {
    present::RunnerScene scene(studio.piloted(), {.seed = seed, .intro = runner::IntroMode::full});
    Studio::play_for(scene, 2.2);
    studio.photograph(scene, "intro");
    Studio::play_for(scene, 2.7);
    studio.photograph_interface(scene, "countdown");
    Studio::play_for(scene, 2);
    studio.photograph_interface(scene, "stage-banner");
}

void photograph_cinematic(Studio& studio, const present::RunnerScene& scene, Names& taken) {
    const runner::Encounter& fight = *scene.run().encounter();
    const runner::Cinematic& cinematic = fight.cinematic();
    const bool defeat = cinematic.is_defeat();
    const std::string close_up = "boss-" + fight.boss().kind + (defeat ? "-defeat" : "-entrance");
    if (cinematic.progress() > 0.55 && first_of(taken, close_up)) {
        studio.photograph(scene, close_up);
    }
    const std::string card = defeat ? "boss-resolved" : "boss-hint";
    if (cinematic.progress() > 0.9 && first_of(taken, card)) {
        studio.photograph_interface(scene, card);
    }
}

void photograph_attacks(Studio& studio, const present::RunnerScene& scene, Names& taken) {
    const runner::Encounter& fight = *scene.run().encounter();
    const std::string boss = "boss-" + fight.boss().kind;
    for (const runner::AnnouncedAttack& attack : fight.attacks()) {
        if (!attack.committed() && attack.age > 6 && first_of(taken, "telegraph-flaky")) {
            studio.photograph(scene, "telegraph-flaky");
        }
        if (fight.phase() == 2 && attack.until_fired() == 4 && first_of(taken, boss)) {
            studio.photograph(scene, boss);
        }
    }
}

void photograph_stage(Studio& studio, const runner::RunSetup& setup, Names& taken) {
    present::RunnerScene scene(studio.piloted(), setup);
    const runner::Run& run = scene.run();
    Studio::play_until(scene, [&] {
        photograph_novelties(studio, scene, taken);
        photograph_effects(studio, scene, taken);
        if (run.tick() == core::to_ticks(7)) {
            studio.photograph(scene, "stage-" + std::to_string(setup.stage_index));
        }
        if (run.encounter()) {
            photograph_cinematic(studio, scene, taken);
            photograph_attacks(studio, scene, taken);
        }
        return run.phase() == runner::Phase::stage_clear || run.summary().caught;
    });
    if (run.phase() == runner::Phase::stage_clear && first_of(taken, "stage-clear")) {
        Studio::play_for(scene, 1.2);
        studio.photograph_interface(scene, "stage-clear");
    }
}

/// The autopilot always wins, so this boss is given no patience.
void photograph_retreat(Studio& studio, std::uint64_t seed) {
    runner::Rulebook rules = *studio.piloted().rules;
    rules.tuning.boss_timeout_seconds = core::Duration(1);
    present::Services services = studio.piloted();
    services.rules = &rules;
    present::RunnerScene scene(services, {.checkpoint = runner::Checkpoint{.seed = seed, .stage_index = 2}});
    const auto& fight = scene.run().encounter();
    if (Studio::play_until(scene, [&] { return fight && fight->act() == runner::Encounter::Act::retreat; })) {
        Studio::play_for(scene, 0.35 * rules.tuning.boss_outro_seconds.seconds);
        studio.photograph(scene, "boss-retreat");
    }
}

/// Returns whether the run came to it.
bool play_to_game_over(present::RunnerScene& scene) {
    const bool over = Studio::play_until(scene, [&] { return scene.game_over().has_value(); });
    Studio::play_for(scene, 1);
    return over;
}

/// Nobody is at the controls, so Hoppy is hit, hunted and caught.
void photograph_chase(Studio& studio, std::uint64_t seed) {
    present::RunnerScene scene(studio.unattended(), {.seed = seed});
    const runner::Run& run = scene.run();
    if (Studio::play_until(scene, [&] { return run.health().hp() < run.tuning().max_hp; })) {
        Studio::play_for(scene, 0.1);
        studio.photograph(scene, "hit");
    }
    if (Studio::play_until(scene, [&] { return run.health().threat() > 0.7; })) {
        studio.photograph(scene, "pursuit");
        if (run.state() == runner::State::running) {
            Studio::tap(scene, input::Action::pause);
            studio.photograph_interface(scene, "pause");
            Studio::tap(scene, input::Action::pause);
        }
    }
    if (Studio::play_until(scene, [&] { return run.ticks_since_caught() > 130; })) {
        studio.photograph(scene, "caught");
    }
    if (play_to_game_over(scene)) {
        studio.photograph_interface(scene, "game-over");
    }
}

void photograph_lost_fight(Studio& studio, std::uint64_t seed) {
    present::RunnerScene scene(studio.unattended(), {.seed = seed, .checkpoint = runner::Checkpoint{.seed = seed}});
    if (play_to_game_over(scene)) {
        studio.photograph_interface(scene, "game-over-boss");
    }
}

void photograph_menus(Studio& studio) {
    present::HubScene hub(studio.unattended());
    Studio::play_for(hub, 1);
    studio.photograph(hub, "hub");

    present::RunnerMenu menu(studio.unattended());
    Studio::play_for(menu, 1);
    studio.photograph(menu, "menu");
    Studio::tap(menu, input::Action::down);
    Studio::tap(menu, input::Action::accept);
    studio.photograph_interface(menu, "leaderboard");
}

void photograph_lab(Studio& studio) {
    struct Moment {
        std::string_view segment;
        double seconds;
    };
    present::LabScene scene(studio.unattended());
    const lab::Rehearsal& rehearsal = scene.rehearsal();
    // One for each creature, in the order that they come up.
    for (const Moment& moment : {Moment{"stairs up, walk", 3.6}, {"bumps, walk", 6}, {"ramp up, run", 1.1}}) {
        Studio::play_until(scene, [&] { return rehearsal.segment_name() == moment.segment; });
        Studio::play_for(scene, moment.seconds);
        studio.photograph(scene, "lab-" + rehearsal.subject().name);
        Studio::tap(scene, input::Action::next);
    }
}

}  // namespace

int write_gallery(const PlayOptions& options) {
    Studio studio(options);
    const std::uint64_t seed = options.seed.value_or(1);
    Names taken;
    photograph_opening(studio, seed);
    for (int stage = 1; stage <= std::ssize(studio.piloted().rules->catalog.bosses); ++stage) {
        photograph_stage(studio, {.seed = seed, .stage_index = stage}, taken);
    }
    photograph_retreat(studio, seed);
    photograph_chase(studio, seed);
    photograph_lost_fight(studio, seed);
    photograph_menus(studio);
    if (options.hud) {
        photograph_coaching(studio, seed);
        photograph_pages(studio);
    }
    photograph_lab(studio);
    photograph_vistas(studio, studio.toured());
    photograph_lineups(studio, studio.almanac());
    if (options.hud) {
        photograph_region_screens(studio, options.region);
    }
    return exit_done;
}

}  // namespace tools
