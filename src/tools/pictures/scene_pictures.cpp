// Pictures of the scenes that scripts hold, for aiming their shots. They are taken only when `--only` asks.
#include "present/region/region_scene.hpp"
#include "present/region/scenes/scene_shots.hpp"
#include "sim/region/ground_plan.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void make_condition_true(const region::Condition& condition, const region::WorldContent& content,
                         region::Progress& progress) {
    using enum region::QuestState;
    if (condition.unless) {
        return;
    }
    if (!condition.flag.empty()) {
        progress.flags.insert(condition.flag);
    }
    if (!condition.item.empty()) {
        progress.items[condition.item] = condition.count;
    }
    if (!condition.quest.empty() && (condition.state == active || condition.state == done)) {
        const region::Id& first = content.quests.at(condition.quest).steps.front().id;
        progress.quests[condition.quest] = {.step = condition.step.empty() ? first : condition.step,
                                            .done = condition.state == done};
    }
}

/// What the first trigger that plays the scene asks of the story, and the flags that it raises beforehand.
region::Progress progress_before(const region::SceneDef& scene, const region::ScriptDef& script,
                                 const region::WorldContent& content) {
    region::Progress progress;
    const auto plays = [&](const region::Effect& effect) {
        return effect.kind == region::EffectKind::scene && effect.target == scene.id;
    };
    const auto trigger = std::ranges::find_if(
        script.triggers, [&](const region::Trigger& it) { return std::ranges::any_of(it.then, plays); });
    if (trigger == script.triggers.end()) {
        return progress;
    }
    const auto playing = std::ranges::find_if(trigger->then, plays);
    for (const region::Checks* checks : {&trigger->when, &playing->when}) {
        for (const region::Check& check : *checks) {
            if (!check.unless && !check.story.empty()) {
                make_condition_true(check.story.front(), content, progress);
            }
        }
    }
    for (const region::Effect& effect : std::span(trigger->then.begin(), playing)) {
        if (effect.kind == region::EffectKind::flag) {
            progress.flags.insert(effect.target);
        }
    }
    return progress;
}

/// The records, with no trigger but one that plays the scene at once, and with its actors at home.
region::WorldContent content_playing(const region::SceneDef& scene, const region::ScriptDef& script,
                                     region::WorldContent content) {
    for (auto& [id, other] : content.scripts) {
        other.triggers.clear();
    }
    content.scripts.at(script.id).triggers = {
        {.on = region::Cause::holds, .then = {{.kind = region::EffectKind::scene, .target = scene.id}}}};
    for (const region::Shot& shot : scene.shots) {
        if (const auto actor = content.creatures.find(shot.actor); actor != content.creatures.end()) {
            std::ranges::for_each(actor->second.dens, [](region::Den& den) { den.when.clear(); });
        }
    }
    return content;
}

/// A visit in which the scene has just begun, with Hoppy at the southern edge of the script's spot.
class StagedScene {
public:
    StagedScene(GalleryRenderer& gallery, const region::ScriptDef& script, const region::SceneDef& scene)
        : content_(content_playing(scene, script, gallery.content())),
          progress_(progress_before(scene, script, content_)),
          services_{.rules = gallery.unattended().rules,
                    .state = gallery.unattended().state,
                    .bus = bus_,
                    .story = story_,
                    .graybox = gallery.unattended().graybox,
                    .grid = gallery.unattended().grid},
          visit_(services_, arrive_at(script.site)) {
        GalleryRenderer::play_until(visit_, [&] { return visit_.region().scripts().scene() != nullptr; }, 5);
    }

    const present::Scene& visit() const { return visit_; }

    void play_to(float seconds) {
        GalleryRenderer::play_until(visit_, [&] {
            const std::optional<present::SceneMoment> moment = present::scene_moment(visit_.driver().frame());
            return !moment || moment->in_scene >= seconds;
        });
    }

private:
    /// Returns the region that has the site.
    region::Id arrive_at(const region::Site& site) {
        constexpr float mid_morning = 10;
        for (const auto& [id, record] : content_.regions) {
            if (const auto spot = std::ranges::find(record.spots, site.spot, &region::Spot::id);
                spot != record.spots.end()) {
                progress_.visits[id] = {.at = spot->at + site.offset + region::vec2(0, spot->radius),
                                        .hour = mid_morning};
            }
        }
        return progress_.visits.begin()->first;
    }

    region::WorldContent content_;
    region::Progress progress_;
    core::EventBus bus_;
    region::Story story_{content_, progress_};
    present::Services services_;
    present::RegionScene visit_;
};

void photograph_scene(GalleryRenderer& gallery, const region::ScriptDef& script, const region::SceneDef& scene) {
    constexpr float into_each_shot = 0.6f;
    constexpr int film_frames = 16;
    const std::string name = "scene-" + script.id + "-" + scene.id;
    std::vector<float> moments;
    float length = 0;
    for (const region::Shot& shot : scene.shots) {
        moments.push_back(length + into_each_shot * shot.seconds);
        length += shot.seconds;
    }
    if (gallery.wanted(name + ".png")) {
        StagedScene staged(gallery, script, scene);
        gallery.write_storyboard(staged.visit(), name, static_cast<int>(moments.size()),
                                 [&](int shot) { staged.play_to(moments[shot]); });
    }
    if (gallery.wanted(name + "-film.png")) {
        StagedScene staged(gallery, script, scene);
        gallery.write_filmstrip(staged.visit(), name + "-film", [&](int frame) {
            staged.play_to(length * gfx::share(2 * frame + 1, 2 * film_frames));
        });
    }
}

}  // namespace

void photograph_scenes(GalleryRenderer& gallery) {
    for (const auto& [id, script] : gallery.content().scripts) {
        for (const region::SceneDef& scene : script.scenes) {
            photograph_scene(gallery, script, scene);
        }
    }
}

}  // namespace tools
