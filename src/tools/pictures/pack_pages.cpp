// The gallery's pictures of the Packs page, for a made-up folder of packs.
#include "present/menus/packs/packs_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

present::PackList make_up_packs(const present::Services& services) {
    using enum present::Trial::Kind;
    saves::BoardId board(services.rules.ruleset);
    board.packs = 1;
    for (const std::int64_t score : {18'420, 9'310, 2'775}) {
        services.state.submit({.run_id = std::to_string(score), .name = "Hoppy", .score = score}, {}, board);
    }
    const present::ListedPack bosses{
        .key = "a",
        .name = "more_bosses.zip",
        .on = true,
        .in_use = true,
        .checked = true,
        .holds = "1 chunk, 4 attacks, 2 bosses",
        .trials = {{chunk, "low_then_high"}, {boss, "null_pointer"}, {boss, "race_condition"}},
        .boards = {{"Classic", board}}};
    const present::ListedPack faulty{
        .key = "b",
        .name = "slaloms",
        .on = true,
        .in_use = true,
        .checked = true,
        .holds = "3 chunks",
        .faults = {"slaloms/double_take.json: /tier: found 5; must be a whole number from 1 to 4",
                   R"(slaloms/double_take.json: /rows/1/hazards/0/hazard: no hazard has the id "laser_grid/hihg")",
                   "slaloms/weave.json: /rows/2/at: found -1; must be a number from 0 to 10"},
        .warnings = {"slaloms/zigzag.json.txt: left out: a record's name must end in .json; rename it if it is one"}};
    const present::ListedPack off{.key = "c", .name = "the_dunes", .checked = true, .holds = "1 region, 5 quests"};
    return {"~/.local/share/corridor/packs", {bosses, faulty, off}};
}

}  // namespace

void photograph_pack_pages(GalleryRenderer& gallery) {
    using input::Action;
    if (!gallery.may_want("track-packs")) {
        return;
    }
    present::Services services = gallery.unattended();
    const present::PackList packs = make_up_packs(services);
    services.packs = &packs;
    present::PacksScene scene(services);
    GalleryRenderer::play_for(scene, 0.5);
    gallery.photograph_interface(scene, "track-packs-list");
    for (const auto& [action, name] : {std::pair(Action::down, "faulty"),
                                       {Action::page_on, "play"},
                                       {Action::page_on, "faults"},
                                       {Action::page_on, "scores"}}) {
        GalleryRenderer::tap(scene, action);
        gallery.photograph_interface(scene, std::string("track-packs-") + name);
    }
}

}  // namespace tools
