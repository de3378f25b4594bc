// The gallery's pictures of Ship It's menu, boards, pages and landing card, for a player who has shipped once.
#include "present/menus/hub_scene.hpp"
#include "present/menus/logbook/codex_entries.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/runner_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr present::RunKind second_severity{runner::Mode::ship, 2};

void make_up_a_past(const present::Services& services) {
    namespace figure = saves::figure;
    saves::Career career{
        .totals = {{figure::ship_runs, 14},
                   {figure::releases, 2},
                   {figure::ship_ticks, core::to_ticks(4321)},
                   {figure::commits_pushed, 9'214},
                   {figure::commits_lost, 1'380},
                   {figure::whole_trails, 412},
                   {figure::ship_near_misses, 230},
                   {figure::ship_hits, 41},
                   {figure::weak_points, 163},
                   {figure::ship_bosses, 27}},
        .bests = {
            {figure::severity, 1}, {figure::ship_score, 184'250}, {figure::push, 9'650}, {figure::ship_stage, 6}}};
    std::ranges::transform(present::codex_entries(services.rulesets), std::inserter(career.met, career.met.end()),
                           &present::CodexEntry::id);
    services.state.add_to_career(career);
    const saves::BoardId board(services.rulesets.current(runner::Mode::ship).ruleset, second_severity.severity - 1);
    for (const saves::LeaderboardEntry& entry :
         {saves::LeaderboardEntry{"a", "Nightly Build", 184'250, 745, 1, 0, true},
          {"b", "Canary", 121'900, 661, 2, 0, true},
          {"c", "Hotfix", 98'340, 590},
          {"d", "Hoppy", 31'075, 244}}) {
        services.state.submit(entry, {}, board);
    }
}

void photograph_ship_menu(GalleryRenderer& gallery, const present::Services& services) {
    using input::Action;
    present::RunnerMenu menu(services, present::Place::hub, second_severity);
    GalleryRenderer::play_for(menu, 1);
    gallery.photograph_interface(menu, "ship-menu-severity");
    GalleryRenderer::tap(menu, Action::right);
    gallery.photograph_interface(menu, "ship-menu-locked");
    for (const Action action : {Action::left, Action::left, Action::down, Action::accept}) {
        GalleryRenderer::tap(menu, action);
    }
    gallery.photograph_interface(menu, "ship-menu-board");
    for (const Action action : {Action::back, Action::down, Action::accept}) {
        GalleryRenderer::tap(menu, action);
    }
    gallery.photograph_interface(menu, "ship-menu-daily");
    for (const Action action : {Action::page_back, Action::down, Action::down}) {
        GalleryRenderer::tap(menu, action);
    }
    gallery.photograph_interface(menu, "ship-menu-practice");
}

void photograph_ship_logbook(GalleryRenderer& gallery, const present::Services& services) {
    using input::Action;
    present::HubScene hub(services);
    GalleryRenderer::play_for(hub, 1);
    gallery.photograph_interface(hub, "ship-menu-hub");
    while (hub.menu().focused().label != "Logbook") {
        GalleryRenderer::tap(hub, Action::next, 0);
    }
    GalleryRenderer::tap(hub, Action::accept);
    GalleryRenderer::tap(hub, Action::page_back);
    gallery.photograph_interface(hub, "ship-menu-stats");
    GalleryRenderer::tap(hub, Action::page_back, 0);
    GalleryRenderer::tap(hub, Action::page_back, 0);
    for (const present::CodexEntry& entry : present::codex_entries(services.rulesets)) {
        if (entry.emblem != nullptr) {
            break;
        }
        GalleryRenderer::tap(hub, Action::down, 0);
    }
    GalleryRenderer::play_for(hub, 0.5);
    gallery.photograph_interface(hub, "ship-menu-codex");
}

void photograph_ship_landing(GalleryRenderer& gallery, const present::Services& services, std::uint64_t seed) {
    present::RunnerScene scene(services, present::RunRequest(present::opening_of(second_severity, {.seed = seed})));
    if (GalleryRenderer::play_until(scene, [&] { return scene.run().state() == runner::State::finished; })) {
        gallery.photograph_interface(present::HubScene(services, present::landing(scene.replay())),
                                     "ship-menu-landing");
    }
}

}  // namespace

void photograph_ship_menus(GalleryRenderer& gallery, std::uint64_t seed) {
    if (!gallery.may_want("ship-menu-")) {
        return;
    }
    // Saved data of its own, so that the made-up past shows in no other picture.
    const present::Services& lent = gallery.unattended();
    saves::GameState state;
    const present::Services services{.rules = lent.rules,
                                     .state = state,
                                     .bus = lent.bus,
                                     .story = lent.story,
                                     .graybox = lent.graybox,
                                     .clock = lent.clock,
                                     .rulesets = lent.rulesets,
                                     .grid = lent.grid};
    make_up_a_past(services);
    photograph_ship_menu(gallery, services);
    photograph_ship_logbook(gallery, services);
    photograph_ship_landing(gallery, services, seed);
}

}  // namespace tools
