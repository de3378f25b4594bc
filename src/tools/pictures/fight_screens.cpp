// The gallery's pictures of the bot fighting each creature of a region at its den.
#include <algorithm>
#include <string>

#include "present/region/region_scene.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/region/ground_plan.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

std::string monster_moment(const region::Region& region) {
    for (const region::Monster& monster : region.monster_system().monsters()) {
        if (monster.act == region::Monster::Act::winding_up && monster.act_share > 0.7f) {
            return std::string(core::name_of(monster.attack.kind)) + (monster.attack.unblockable ? "-unblockable" : "");
        }
        if (monster.open && monster.act_ticks > 12) {
            return "open";
        }
    }
    const auto on_guard = [](const region::Monster& it) {
        return it.guarded && it.act == region::Monster::Act::chasing;
    };
    return std::ranges::any_of(region.monster_system().monsters(), on_guard) ? "guarded" : "";
}

/// What is worth a picture now, or nothing.
std::string fight_moment(const region::Region& region) {
    if (region.hero().act() == region::Hero::Act::guard_broken && region.hero().act_ticks() > 12) {
        return "guard-broken";
    }
    if (region.hero().act() == region::Hero::Act::eating && region.hero().act_ticks() > 12) {
        return "meal";
    }
    for (const region::Warning& warning : region.monster_system().warnings()) {
        const bool on_the_way = warning.wave() || warning.kind == region::AttackKind::beam;
        if (on_the_way && warning.passed > 4) {
            return std::string(core::name_of(warning.kind)) + "-loosed";
        }
    }
    return monster_moment(region);
}

void photograph_bout(GalleryRenderer& gallery, const region::CreatureDef& creature, const region::Den& den,
                     region::vec2 place) {
    region::WorldContent content = gallery.content();
    for (auto& [id, each] : content.creatures) {
        each.dens.clear();
    }
    content.creatures.at(creature.id).dens = {{.site = den.site, .count = den.count}};
    region::Progress progress;
    for (const auto& [id, item] : content.items) {
        if (item.kind == region::ItemKind::food) {
            progress.items[id] = 1;
        }
    }
    progress.visits[gallery.toured().id] = {.at = place + region::vec2(0, 9), .hour = 10};
    region::Story story(content, progress);
    core::EventBus bus;
    const present::Services services{.rules = gallery.unattended().rules,
                                     .state = gallery.unattended().state,
                                     .bus = bus,
                                     .story = story,
                                     .graybox = gallery.unattended().graybox,
                                     .grid = gallery.unattended().grid};
    present::RegionScene scene(services, gallery.toured().id);
    // The first such fight begins behind the lid, until that breaks, and goes on to a meal.
    bool cowering = creature.tactic == region::Tactic::melee && gallery.first_time("fight-cowering");
    scene.hand_to([&](const region::Region& now) {
        cowering = cowering && now.hero().guard() > 0 && now.hero().health() == now.hero().max_health();
        const region::vec2 way = region::way_between(region::plan_of(now.hero().body().position), place);
        if (now.hero().act() == region::Hero::Act::guard_broken) {
            return region::Controls{.eat = true};
        }
        return cowering && now.in_fight() ? region::Controls{.block = true}
                                          : referee::fight(now).value_or(region::Controls{.move = way});
    });
    const auto photograph_until_won = [&] {
        const std::string moment = fight_moment(scene.region());
        if (const std::string name = "fight-" + creature.id + "-" + moment;
            !moment.empty() && gallery.first_time(name)) {
            gallery.photograph_interface(scene, name);
        }
        return scene.region().monster_system().foes().empty();
    };
    // Until the picture has faded in.
    GalleryRenderer::play_for(scene, 1);
    GalleryRenderer::play_until(scene, photograph_until_won, 100);
}

}  // namespace

void photograph_fights(GalleryRenderer& gallery) {
    const std::vector<region::Spot>& spots = gallery.toured().spots;
    for (const auto& [id, creature] : gallery.content().creatures) {
        if (creature.dens.empty() || !gallery.may_want("fight-" + id)) {
            continue;
        }
        const region::Den& den = creature.dens.front();
        if (const auto spot = std::ranges::find(spots, den.site.spot, &region::Spot::id); spot != spots.end()) {
            photograph_bout(gallery, creature, den, spot->at + den.site.offset);
        }
    }
}

}  // namespace tools
