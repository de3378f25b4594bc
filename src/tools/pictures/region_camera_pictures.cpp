// Storyboards of a region's camera: each fight, conversation and way. They are taken only when `--only` asks.
#include "present/region/region_scene.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/referee/quest/traveller.hpp"
#include "sim/region/ground_plan.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// A new game that begins at `place`.
struct CameraVisit {
    CameraVisit(GalleryRenderer& gallery, const region::WorldContent& content, region::vec2 place)
        : progress{.visits = {{gallery.toured().id, {.at = place, .hour = 10}}}},
          story(content, progress),
          services{.rules = gallery.unattended().rules,
                   .state = gallery.unattended().state,
                   .bus = bus,
                   .story = story,
                   .graybox = gallery.unattended().graybox,
                   .grid = gallery.unattended().grid},
          scene(services, gallery.toured().id) {}

    region::Progress progress;
    core::EventBus bus;
    region::Story story;
    present::Services services;
    present::RegionScene scene;
};

void photograph_den(GalleryRenderer& gallery, const region::DenState& den) {
    const std::string name = "lens-den-" + den.creature().id + "-" + den.den().site.spot;
    if (!gallery.wanted(name + ".png")) {
        return;
    }
    CameraVisit visit(gallery, gallery.content(), den.middle() + region::vec2(0, den.creature().aggro + 4));
    referee::RouteFollower follower;
    visit.scene.hand_to(
        [&](const region::Region& now) { return referee::fight(now).value_or(follower.toward(now, den.middle())); });
    GalleryRenderer::play_until(visit.scene, [&] { return visit.scene.region().in_fight(); }, 10);
    gallery.write_storyboard(visit.scene, name, 6, [&](int) { GalleryRenderer::play_for(visit.scene, 1.1); });
}

/// The villager speaks, gives, is answered by the companion, and asks.
void photograph_talk(GalleryRenderer& gallery, const region::VillagerDef& villager, region::vec2 place) {
    const std::string name = "lens-talk-" + villager.id;
    if (!gallery.wanted(name + ".png") || gallery.content().items.empty()) {
        return;
    }
    region::WorldContent content = gallery.content();
    content.villagers.at(villager.id).routine.resize(1);
    region::DialogueDef& dialogue = content.dialogues.at(villager.dialogue);
    dialogue.openings = {{.line = "hello"}};
    dialogue.lines = {
        {.id = "hello", .text = "There you are. I have been keeping something for you.", .next = "gift"},
        {.id = "gift", .text = "Here.", .outcome = {.give = {{content.items.begin()->first}}}, .next = "aside"},
        {.id = "aside", .speaker = gallery.toured().companion, .text = "Is it for sharing?", .next = "ask"},
        {.id = "ask", .text = "Well?", .choices = {{.text = "Thank you."}, {.text = "What does it do?"}}}};
    CameraVisit visit(gallery, content, place + region::vec2(1, 5));
    const region::Region& region = visit.scene.region();
    const region::Villager& met =
        *std::ranges::find(region.village().villagers(), &content.villagers.at(villager.id), &region::Villager::record);
    referee::RouteFollower follower;
    visit.scene.hand_to([&](const region::Region& now) {
        region::Controls controls = follower.toward(now, region::plan_of(met.body.position));
        controls.interact = now.within_earshot() == &met;
        return controls;
    });
    GalleryRenderer::play_until(visit.scene, [&] { return region.conversation().line() != nullptr; }, 20);
    gallery.write_storyboard(visit.scene, name, 4, [&](int line) {
        if (line > 0) {
            GalleryRenderer::play_for(visit.scene, 2);
            visit.scene.driver().command(&region::Region::answer, 0);
        }
        GalleryRenderer::play_for(visit.scene, 1.1);
    });
}

void photograph_way(GalleryRenderer& gallery, const region::Spot& spot, region::vec2 from) {
    using enum region::Move;
    const std::string name = "lens-way-" + spot.id;
    if (!gallery.wanted(name + ".png")) {
        return;
    }
    region::WorldContent content = gallery.content();
    content.quests["lessons"] = {
        .id = "lessons", .steps = {{.id = "learn"}}, .reward = {.moves = {glide, swim, climb, burrow}}};
    CameraVisit visit(gallery, content, from);
    visit.progress.quests["lessons"].done = true;
    referee::Traveller traveller;
    visit.scene.hand_to([&](const region::Region& now) {
        return traveller.toward(now, spot.at, now.land().find_spot(spot.id)).controls;
    });
    const auto off_foot = [&] { return visit.scene.region().hero().motion() != region::Motion::on_foot; };
    gallery.write_storyboard(visit.scene, name, 6, [&](int) {
        GalleryRenderer::play_until(visit.scene, off_foot, 10);
        GalleryRenderer::play_for(visit.scene, 1.5);
    });
}

}  // namespace

void photograph_region_camera(GalleryRenderer& gallery) {
    const region::Land land(gallery.toured());
    for (const region::DenState& den : region::dens_of(gallery.content(), land)) {
        photograph_den(gallery, den);
    }
    for (const region::Spot& spot : land.record().spots) {
        if (spot.way) {
            photograph_way(gallery, spot, land.find_spot(spot.way->from)->at);
        }
    }
    for (const auto& [id, villager] : gallery.content().villagers) {
        if (const std::optional<region::vec2> place = land.locate(villager.routine.front().site)) {
            photograph_talk(gallery, villager, *place);
        }
    }
}

}  // namespace tools
