#include "present/region/camera/camera_director.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/region/scenes/scene_shots.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float framed_companion_height = 0.7f;
/// From Hoppy, within which scenery fades before a monster in the fight, even though it is not the target.
constexpr float unhidden_range = 9;
/// Stands for the companion among the ids of monsters.
constexpr int watched_companion = -1;

bool is_threat(const region::Monster& monster, gfx::vec3 hero, float range) {
    using enum region::Monster::Act;
    return monster.act != idle && monster.act != returning && monster.act != dying &&
           region::ground_distance(monster.body.position, hero) < range;
}

}  // namespace

CameraDirector::CameraDirector(const RegionFrame& frame, const physics::World& obstacles, core::EventBus& bus,
                               Viewing viewing)
    : frame_(&frame),
      obstacles_(&obstacles),
      camera_(obstacles, frame.region->hero().body()),
      handovers_(frame, bus),
      listeners_(bus) {
    update(viewing, 0);
    listeners_.on<region::HeroWoke>([this](const auto&) { camera_.cut(frame_->region->hero().body()); });
    listeners_.on<region::HeroArrived>([this](const auto&) { camera_.cut(frame_->region->hero().body()); });
    listeners_.on<region::MonsterDefeated>([this](const auto&) { camera_.shake(0.45f); });
    listeners_.on<region::HeroStruck>([this](const auto& struck) {
        if (struck.touched()) {
            camera_.shake(std::min(0.4f + 0.25f * static_cast<float>(struck.damage), 1.0f));
        }
    });
}

void CameraDirector::update(Viewing viewing, float seconds) {
    viewing_ = viewing;
    const CameraTargets wanted = targets();
    camera_.fit(viewing.aspect, viewing.reduced_motion);
    camera_.follow(wanted, seconds);
    direct_talk(seconds);
    const std::optional<SceneMoment> moment = scene_moment(*frame_);
    fader_.watch(moment ? actors_in(*moment->shot) : subjects_in_play(wanted, seconds));
    fader_.find_blockages(frame_->region->land(), *obstacles_, view().position, wanted.foe || wanted.guide, seconds);
}

gfx::Camera CameraDirector::view() const {
    if (const std::optional<SceneMoment> moment = scene_moment(*frame_)) {
        return scene_camera(*moment, frame_->region->land(), viewing_.aspect, viewing_.reduced_motion);
    }
    return (talk_ ? talk_->view() : std::nullopt).value_or(camera_.view());
}

const region::Villager* CameraDirector::talker() const {
    const std::span villagers = frame_->region->village().villagers();
    const auto found =
        std::ranges::find(villagers, frame_->region->conversation().villager(), &region::Villager::record);
    return found == villagers.end() ? nullptr : &*found;
}

Subject CameraDirector::subject_of(const physics::CharacterState& body, float height) const {
    return {frame_->now(body).position, height, body.velocity};
}

physics::CharacterState CameraDirector::surfaced_hero() const {
    constexpr float deepest = 0.3f;
    const region::Region& region = *frame_->region;
    physics::CharacterState body = frame_->now(region.hero().body());
    const gfx::vec2 place = region::plan_of(body.position);
    const float surface = region.land().height_at(place) + region.land().water_depth_at(place);
    body.position.y = std::max(body.position.y, surface - deepest);
    return body;
}

CameraTargets CameraDirector::targets() const {
    using enum region::Companion::Mood;
    const region::Region& region = *frame_->region;
    CameraTargets targets{.hero = surfaced_hero(), .motion = region.hero().motion()};
    if (const region::Villager* villager = talker()) {
        targets.speaker = frame_->now(villager->body).position;
    }
    if (targets.motion == region::Motion::burrowing) {
        // A tunnel may run under a house, which the camera must go over.
        constexpr gfx::vec3 over_any_roof{0, 14, 0};
        const std::optional<physics::Hit> top =
            obstacles_->cast_ray(targets.hero.position + over_any_roof, targets.hero.position);
        targets.hero.position = top ? top->point : targets.hero.position;
    }
    // Monsters and the companion are left behind on the ground.
    if (targets.motion != region::Motion::on_foot) {
        return targets;
    }
    for (const region::Monster& monster : region.monster_system().monsters()) {
        if (monster.id == region.hero().target() && region.in_fight()) {
            targets.foe = subject_of(monster.body, monster.record->height);
        } else if (is_threat(monster, targets.hero.position, region::fight::lock_range)) {
            targets.threats.push_back(subject_of(monster.body, monster.record->height));
        }
    }
    const std::optional<region::Companion>& companion = region.companion();
    if (companion && (companion->mood() == leading || companion->mood() == waiting)) {
        targets.guide = subject_of(companion->body(), framed_companion_height);
    }
    return targets;
}

TalkCue CameraDirector::talk_cue(const region::Villager& villager) const {
    constexpr float within_shot = 8;
    const region::Region& region = *frame_->region;
    const std::string& speaker = region.conversation().line()->speaker;
    TalkCue cue{.hero = subject_of(region.hero().body(), framed_hero_height),
                .villager = subject_of(villager.body, villager.record->looks.height)};
    const auto consider = [&](std::string_view name, const physics::CharacterState& body, float height) {
        if (name == speaker && glm::distance(body.position, cue.hero.feet) < within_shot) {
            cue.on = TalkCue::On::bystander;
            cue.bystander = subject_of(body, height);
        }
    };
    for (const region::Villager& other : region.village().villagers()) {
        if (&other != &villager) {
            consider(other.record->name, other.body, other.record->looks.height);
        }
    }
    if (const std::optional<region::Companion>& companion = region.companion()) {
        consider(region.land().record().companion, companion->body(), framed_companion_height);
    }
    if (const Handover* handover = handovers_.current();
        handover != nullptr && handover->kind != Handover::Kind::delivery) {
        cue.on = TalkCue::On::gift;
    } else if (viewing_.choosing || speaker == "Hoppy") {
        cue.on = TalkCue::On::hero;
    }
    return cue;
}

void CameraDirector::direct_talk(float seconds) {
    const region::Villager* villager = talker();
    handovers_.update(seconds);
    if (villager == nullptr || viewing_.reduced_motion) {
        talk_.reset();
    } else if (talk_) {
        talk_->follow(talk_cue(*villager), viewing_.aspect, seconds);
    } else {
        talk_.emplace(*obstacles_, talk_cue(*villager), viewing_.aspect);
    }
}

/// A shot's subject is often a prop, which must not fade, so only an actor is kept clear.
std::vector<Subject> CameraDirector::actors_in(const region::Shot& shot) const {
    std::vector<Subject> actors;
    for (const region::Monster& monster : frame_->region->monster_system().monsters()) {
        const float off = region::ground_distance(monster.body.position, centre_of_interest(*frame_->region));
        if (monster.record->id == shot.actor && off < unhidden_range) {
            actors.push_back(subject_of(monster.body, monster.record->height));
        }
    }
    return actors;
}

std::vector<Subject> CameraDirector::subjects_in_play(const CameraTargets& targets, float seconds) {
    const region::Region& region = *frame_->region;
    std::vector<Subject> subjects{{surfaced_hero().position}};
    std::map<int, float> weights;
    // What hides them goes at once, and comes back slowly.
    const auto weigh = [&](int id, Subject subject, bool foremost, bool matters) {
        const auto last = watched_.find(id);
        subject.weight = matters ? 1 : (last == watched_.end() ? 0 : last->second) - 2.5f * seconds;
        subject.foremost = foremost;
        if (subject.weight > 0) {
            weights[id] = subject.weight;
            subjects.push_back(subject);
        }
    };
    for (const region::Monster& monster : region.monster_system().monsters()) {
        const bool target = monster.id == region.hero().target();
        weigh(monster.id, subject_of(monster.body, monster.record->height), target && targets.foe,
              target || is_threat(monster, targets.hero.position, unhidden_range));
    }
    if (const std::optional<region::Companion>& companion = region.companion()) {
        weigh(watched_companion, subject_of(companion->body(), framed_companion_height), targets.guide.has_value(),
              targets.guide.has_value());
    }
    if (const region::Villager* villager = talker()) {
        subjects.push_back(subject_of(villager->body, villager->record->looks.height));
    }
    if (talk_) {
        subjects.push_back(talk_->speaker());
    }
    watched_ = std::move(weights);
    return subjects;
}

}  // namespace present
