// The standard pictures: which moments of which runs are worth looking at. Each is found by playing until it happens,
// so the gallery follows the content, packs included.
#include "tools/pictures/gallery.hpp"

#include "present/lab/lab_scene.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/region/cast/lineup.hpp"
#include "present/runner/runner_scene.hpp"
#include "tools/commands/commands.hpp"

namespace tools {
namespace {

/// Photographs each kind of hazard and pickup the first time that it stands just ahead of Hoppy.
void photograph_novelties(GalleryRenderer& gallery, const present::RunnerScene& scene) {
    const auto just_ahead = [](double z) { return z > -9.5 && z < -7.5; };
    for (const runner::Hazard& hazard : scene.run().track().hazards) {
        const std::string timing = hazard.shape->cycle.empty() ? "" : "-timed";
        const std::string name =
            hazard.shot ? "shot-" + hazard.shape->variant : "hazard-" + hazard.shape->kind + timing;
        if (just_ahead(hazard.foot.z) && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
    }
    for (const runner::Pickup& pickup : scene.run().track().pickups) {
        const std::string name = pickup.is_tool() ? "tool" : "power-up";
        if (just_ahead(pickup.centre.z) && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
    }
}

/// Photographs each timed power-up once its look has come up, and the first hazards that Auto-Fix clears.
void photograph_effects(GalleryRenderer& gallery, present::RunnerScene& scene) {
    const runner::Run& run = scene.run();
    for (const runner::PowerUpDef& power_up : run.rules().catalog.power_ups) {
        const runner::EffectStatus status = run.effect(power_up.kind);
        const std::string name = "effect-" + std::string(core::name_of(power_up.kind));
        if (status.active && status.total - status.remaining >= core::to_ticks(0.8) && gallery.first_time(name)) {
            gallery.photograph(scene, name);
        }
    }
    if (run.tallies().hazards_blasted > 0 && gallery.first_time("fixed")) {
        GalleryRenderer::play_for(scene, 0.12);
        gallery.photograph(scene, "fixed");
    }
}

void photograph_opening(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.piloted(), {.seed = seed, .intro = runner::IntroMode::full});
    GalleryRenderer::play_for(scene, 2.2);
    gallery.photograph(scene, "intro");
    GalleryRenderer::play_for(scene, 2.7);
    gallery.photograph_interface(scene, "countdown");
    GalleryRenderer::play_for(scene, 2);
    gallery.photograph_interface(scene, "stage-banner");
}

void photograph_cinematic(GalleryRenderer& gallery, const present::RunnerScene& scene) {
    const runner::Encounter& fight = *scene.run().encounter();
    const runner::Cinematic& cinematic = fight.cinematic();
    const bool defeat = cinematic.is_defeat();
    const std::string close_up = "boss-" + fight.boss().kind + (defeat ? "-defeat" : "-entrance");
    if (cinematic.progress() > 0.55 && gallery.first_time(close_up)) {
        gallery.photograph(scene, close_up);
    }
    const std::string card = defeat ? "boss-resolved" : "boss-hint";
    if (cinematic.progress() > 0.9 && gallery.first_time(card)) {
        gallery.photograph_interface(scene, card);
    }
}

void photograph_attacks(GalleryRenderer& gallery, const present::RunnerScene& scene) {
    const runner::Encounter& fight = *scene.run().encounter();
    const std::string boss = "boss-" + fight.boss().kind;
    for (const runner::AnnouncedAttack& attack : fight.attacks()) {
        if (!attack.committed() && attack.age > 6 && gallery.first_time("telegraph-flaky")) {
            gallery.photograph(scene, "telegraph-flaky");
        }
        if (fight.phase() == 2 && attack.until_fired() == 4 && gallery.first_time(boss)) {
            gallery.photograph(scene, boss);
        }
    }
}

void photograph_stage(GalleryRenderer& gallery, const runner::RunSetup& setup) {
    present::RunnerScene scene(gallery.piloted(), setup);
    const runner::Run& run = scene.run();
    GalleryRenderer::play_until(scene, [&] {
        photograph_novelties(gallery, scene);
        photograph_effects(gallery, scene);
        if (run.tick() == core::to_ticks(7)) {
            gallery.photograph(scene, "stage-" + std::to_string(setup.stage_index));
        }
        if (run.encounter()) {
            photograph_cinematic(gallery, scene);
            photograph_attacks(gallery, scene);
        }
        return run.phase() == runner::Phase::stage_clear || run.summary().caught;
    });
    if (run.phase() == runner::Phase::stage_clear && gallery.first_time("stage-clear")) {
        GalleryRenderer::play_for(scene, 1.2);
        gallery.photograph_interface(scene, "stage-clear");
    }
}

/// The autopilot always wins, so this boss is given no patience.
void photograph_retreat(GalleryRenderer& gallery, std::uint64_t seed) {
    runner::Rulebook rules = gallery.piloted().rules;
    rules.tuning.boss_timeout_seconds = core::Duration(1);
    const present::Services& usual = gallery.piloted();
    const present::Services services{.rules = rules,
                                     .state = usual.state,
                                     .bus = usual.bus,
                                     .story = usual.story,
                                     .autopilot = usual.autopilot,
                                     .graybox = usual.graybox,
                                     .grid = usual.grid};
    present::RunnerScene scene(services, {.checkpoint = runner::Checkpoint{.seed = seed, .stage_index = 2}});
    const auto& fight = scene.run().encounter();
    if (GalleryRenderer::play_until(scene, [&] { return fight && fight->act() == runner::Encounter::Act::retreat; })) {
        GalleryRenderer::play_for(scene, 0.35 * rules.tuning.boss_outro_seconds.seconds);
        gallery.photograph(scene, "boss-retreat");
    }
}

/// Returns whether the run came to it.
bool play_to_game_over(present::RunnerScene& scene) {
    const bool over = GalleryRenderer::play_until(scene, [&] { return scene.game_over().has_value(); });
    GalleryRenderer::play_for(scene, 1);
    return over;
}

/// Nobody is at the controls, so Hoppy is hit, hunted and caught.
void photograph_chase(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.unattended(), {.seed = seed});
    const runner::Run& run = scene.run();
    if (GalleryRenderer::play_until(scene, [&] { return run.health().hp() < run.tuning().max_hp; })) {
        GalleryRenderer::play_for(scene, 0.1);
        gallery.photograph(scene, "hit");
    }
    if (GalleryRenderer::play_until(scene, [&] { return run.health().threat() > 0.7; })) {
        gallery.photograph(scene, "pursuit");
        if (run.state() == runner::State::running) {
            GalleryRenderer::tap(scene, input::Action::pause);
            gallery.photograph_interface(scene, "pause");
            GalleryRenderer::tap(scene, input::Action::pause);
        }
    }
    if (GalleryRenderer::play_until(scene, [&] { return run.ticks_since_caught() > 130; })) {
        gallery.photograph(scene, "caught");
    }
    if (play_to_game_over(scene)) {
        gallery.photograph_interface(scene, "game-over");
    }
}

void photograph_lost_fight(GalleryRenderer& gallery, std::uint64_t seed) {
    present::RunnerScene scene(gallery.unattended(), {.seed = seed, .checkpoint = runner::Checkpoint{.seed = seed}});
    if (play_to_game_over(scene)) {
        gallery.photograph_interface(scene, "game-over-boss");
    }
}

void photograph_menus(GalleryRenderer& gallery) {
    present::HubScene hub(gallery.unattended());
    GalleryRenderer::play_for(hub, 1);
    gallery.photograph(hub, "hub");

    present::RunnerMenu menu(gallery.unattended());
    GalleryRenderer::play_for(menu, 1);
    gallery.photograph(menu, "menu");
    GalleryRenderer::tap(menu, input::Action::down);
    GalleryRenderer::tap(menu, input::Action::accept);
    gallery.photograph_interface(menu, "leaderboard");
}

void photograph_lab(GalleryRenderer& gallery) {
    struct Moment {
        std::string_view segment;
        double seconds;
    };
    present::LabScene scene(gallery.unattended());
    const lab::LabSession& session = scene.session();
    // One for each creature, in the order that they come up.
    for (const Moment& moment : {Moment{"stairs up, walk", 3.6}, {"bumps, walk", 6}, {"ramp up, run", 1.1}}) {
        GalleryRenderer::play_until(scene, [&] { return session.segment_name() == moment.segment; });
        GalleryRenderer::play_for(scene, moment.seconds);
        gallery.photograph(scene, "lab-" + session.subject().name);
        GalleryRenderer::tap(scene, input::Action::next);
    }
}

/// Group photographs of a region's cast. They are captioned, so they are taken only along with the interface.
void photograph_lineups(GalleryRenderer& gallery) {
    using Of = present::Lineup::Of;
    for (const auto& [subject, name] :
         {std::pair{Of::folk, "cast-folk"}, {Of::monsters, "cast-monsters"}, {Of::wind_ups, "cast-wind-ups"}}) {
        present::Lineup lineup(gallery.content(), gallery.toured(), subject);
        GalleryRenderer::play_for(lineup, 2);
        gallery.photograph_interface(lineup, name);
    }
}

/// Takes the set of pictures that `only` names, without the wait for all the rest. Returns whether it named one.
bool photograph_named_set(GalleryRenderer& gallery, std::string_view only) {
    using Set = std::pair<std::string_view, void (*)(GalleryRenderer&)>;
    for (const auto& [prefix, photograph] :
         {Set{"track-editor", photograph_track_editor}, Set{"track-views", photograph_track_views},
          Set{"track-packs", photograph_pack_pages}, Set{"track-menu", photograph_track_menus},
          Set{"track-preview", photograph_track_preview}, Set{"track-result", photograph_track_results},
          Set{"things-", photograph_things}, Set{"scene-", photograph_scenes}, Set{"fight-", photograph_fights},
          Set{"lens-", photograph_region_camera}, Set{"figure-", photograph_figures}, Set{"vista-", photograph_vistas},
          Set{"cast-", photograph_lineups}, Set{"moves-", photograph_hero_moves}}) {
        if (only.starts_with(prefix)) {
            photograph(gallery);
            return true;
        }
    }
    return false;
}

}  // namespace

int write_gallery(const PlayOptions& options) {
    GalleryRenderer gallery(options);
    const std::uint64_t seed = options.seed.value_or(1);
    if (photograph_named_set(gallery, options.only) || photograph_survey(gallery, options.only, options.hour)) {
        return exit_done;
    }
    if (options.clip) {
        film_clip(gallery, seed);
        return exit_done;
    }
    if (options.mode == runner::Mode::ship) {
        photograph_ship_stages(gallery, seed);
        photograph_ship_bosses(gallery, seed);
        photograph_ship_set_pieces(gallery, seed);
        photograph_ship_hero(gallery, seed);
        photograph_ship_screens(gallery, seed);
        photograph_ship_menus(gallery, seed);
        return exit_done;
    }
    photograph_places(gallery, seed);
    // Whoever is making a place wants its pictures at once.
    if (options.only.starts_with("place-")) {
        return exit_done;
    }
    photograph_opening(gallery, seed);
    for (int stage = 1; stage <= std::ssize(gallery.piloted().rules.catalog.bosses); ++stage) {
        photograph_stage(gallery, {.seed = seed, .stage_index = stage});
    }
    photograph_bosses(gallery, seed);
    photograph_retreat(gallery, seed);
    photograph_chase(gallery, seed);
    photograph_camera_work(gallery, seed);
    photograph_lost_fight(gallery, seed);
    photograph_menus(gallery);
    if (options.hud) {
        photograph_coaching(gallery, seed);
        photograph_pages(gallery);
        photograph_track_menus(gallery);
        photograph_track_editor(gallery);
        photograph_pack_pages(gallery);
    }
    photograph_action(gallery, seed);
    photograph_lab(gallery);
    photograph_hero_moves(gallery);
    photograph_vistas(gallery);
    photograph_lineups(gallery);
    photograph_track_views(gallery);
    if (options.hud) {
        photograph_region_screens(gallery);
        photograph_fights(gallery);
    }
    return exit_done;
}

}  // namespace tools
