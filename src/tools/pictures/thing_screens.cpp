// Pictures of a region's things being used, its races being run, and the menus that tell of moves and travel.
#include <algorithm>

#include "present/region/region_scene.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/travel.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

/// Visits to a copy of the content in which every thing is there and can be used.
class ThingTour {
public:
    explicit ThingTour(GalleryRenderer& gallery) : gallery_(&gallery), content_(gallery.content()) {
        for (auto& [id, script] : content_.scripts) {
            for (region::ThingDef& thing : script.things) {
                thing.when.clear();
                thing.needs.clear();
            }
            std::erase_if(script.triggers, [](const auto& trigger) { return trigger.on == region::Cause::holds; });
        }
    }

    void photograph_uses();
    void photograph_races();
    void photograph_menus();

private:
    bool wants(const std::string& name) const { return gallery_->wanted(name); }
    /// Just short of the site and facing it, if it is in the region.
    bool arrive_before(const region::Site& site, float yaw, float distance);
    void photograph(const std::string& name, double after_seconds);

    GalleryRenderer* gallery_;
    region::WorldContent content_;
    region::Progress progress_;
    core::EventBus bus_;
    region::Story story_{content_, progress_};
    present::Services services_{.rules = gallery_->unattended().rules,
                                .state = gallery_->unattended().state,
                                .bus = bus_,
                                .story = story_,
                                .grid = gallery_->unattended().grid};
    std::optional<present::RegionScene> scene_;
};

bool ThingTour::arrive_before(const region::Site& site, float yaw, float distance) {
    const region::RegionDef& record = gallery_->toured();
    const auto spot = std::ranges::find(record.spots, site.spot, &region::Spot::id);
    if (spot == record.spots.end() || spot->way) {
        return false;
    }
    scene_.reset();
    progress_.visits[record.id] = {spot->at + site.offset - region::heading(yaw) * distance, yaw, 11};
    scene_.emplace(services_, record.id);
    GalleryRenderer::play_for(*scene_, 0.5);
    return true;
}

void ThingTour::photograph(const std::string& name, double after_seconds) {
    GalleryRenderer::play_for(*scene_, after_seconds);
    gallery_->photograph_interface(*scene_, name);
}

void ThingTour::photograph_uses() {
    using enum region::Use;
    std::set<region::Use> taken;
    for (const auto& [id, script] : content_.scripts) {
        for (const region::ThingDef& thing : script.things) {
            const std::string name = "things-" + std::string(core::name_of(thing.use));
            const float distance = thing.radius + (thing.use == updraft ? 6.0f : 1.0f);
            if (thing.use == none || taken.contains(thing.use) || !wants(name) ||
                !arrive_before(thing.home.site, thing.yaw + region::half_turn + 0.4f, distance)) {
                continue;
            }
            taken.insert(thing.use);
            photograph(name, 0.3);
            if (scene_->region().within_reach() != nullptr) {
                scene_->handle(input::Press{{input::Action::interact}});
                photograph(name + "-used", 0.4);
                bus_.publish(region::PuzzleJudged{id, true});
                photograph(name + "-solved", 0.45);
            }
        }
    }
}

void ThingTour::photograph_races() {
    for (auto& [id, script] : content_.scripts) {
        const std::string name = "things-race-" + id;
        if (!script.race || !wants(name)) {
            continue;
        }
        const region::Site& gate = script.race->gates.front().place.site;
        const region::vec2 way = spot_named(gate.spot, content_).at + gate.offset -
                                 spot_named(script.site.spot, content_).at - script.site.offset;
        script.triggers.push_back({.on = region::Cause::holds, .then = {{.kind = region::EffectKind::race}}});
        if (arrive_before(script.site, region::yaw_of(way), 0)) {
            photograph(name + "-count", 0);
            const std::optional<region::Race>& race = scene_->region().scripts().race();
            scene_->hand_to([&](const region::Region& now) {
                const region::vec2 here = region::plan_of(now.hero().body().position);
                const region::vec2 next = race ? region::plan_of(race->gates()[race->passed()]) : here;
                return region::Controls{.move = region::way_between(here, next), .sprint = true};
            });
            photograph(name + "-under-way", 4.5);
            const auto last_leg = [&] { return !race || race->passed() + 1 == std::ssize(race->gates()); };
            if (GalleryRenderer::play_until(*scene_, last_leg, 90)) {
                photograph(name + "-finish", 1);
                GalleryRenderer::play_until(*scene_, [&] { return !race; }, 30);
                photograph(name + "-result", 0.5);
            }
        }
        scene_.reset();
        script.triggers.pop_back();
    }
}

void ThingTour::photograph_menus() {
    using enum input::Action;
    if (!wants("things-menu")) {
        return;
    }
    for (const auto& [id, record] : content_.regions) {
        std::ranges::transform(record.spots, std::inserter(progress_.landmarks, progress_.landmarks.end()),
                               &region::Spot::id);
    }
    for (const auto& [id, quest] : content_.quests) {
        if (!quest.reward.moves.empty()) {
            progress_.quests[id].done = true;
        } else if (quest.steps.front().kind == region::StepKind::deed) {
            progress_.quests[id].step = quest.steps.front().id;
            progress_.tracked = id;
        }
    }
    arrive_before({gallery_->toured().start}, gallery_->toured().start_yaw, 0);
    bus_.publish(region::MoveGranted{region::Move::glide});
    photograph("things-menu-new-move", 0.5);
    for (const auto& [opens, name] : {std::pair{journal, "journal"}, {satchel, "satchel"}, {map, "map"}}) {
        GalleryRenderer::tap(*scene_, opens);
        photograph(std::string("things-menu-") + name, 0);
    }
    GalleryRenderer::tap(*scene_, up);
    photograph("things-menu-map-last", 0);
}

}  // namespace

void photograph_things(GalleryRenderer& gallery) {
    ThingTour(gallery).photograph_uses();
    ThingTour(gallery).photograph_races();
    ThingTour(gallery).photograph_menus();
}

}  // namespace tools
