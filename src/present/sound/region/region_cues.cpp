#include "present/sound/region/region_cues.hpp"

#include "present/common/scene.hpp"
#include "sim/region/events.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Seconds in the air, short of which coming down is only a step.
constexpr float shortest_heard_fall = 0.25f;
/// A bubble is read at a glance, so only its start is voiced.
constexpr std::size_t letters_of_a_remark = 24;

// In the order of their enums.
constexpr std::array<std::string_view, 5> footing_sounds{"grass", "path", "snow", "ice", "water"};
constexpr std::array<std::string_view, 6> defence_sounds{"hurt", "dodged", "blocked", "parried", "jumped", "broken"};
constexpr std::array<std::string_view, 3> swing_sounds{"first", "second", "finisher"};

/// Each value is a step up the five-note scale, so that any order of bells makes a tune. 1 is the written note.
float bell_semitones(int value) {
    constexpr std::array<int, 5> scale{0, 2, 4, 7, 9};
    const int step = std::clamp(value, -4, 11) + 4;
    const int octaves = step / 5 - 1;
    return static_cast<float>(12 * octaves + scale.at(step % 5));
}

Cue cue_for_handling(region::Handling how, const region::ThingDef* thing) {
    using enum region::Use;
    if (how != region::Handling::used || thing == nullptr) {
        return {"thing", core::name_of(how)};
    }
    if (thing->use == ring) {
        return {.family = "thing", .kind = "bell", .semitones = bell_semitones(thing->value)};
    }
    if (thing->use == door || thing->use == corridor) {
        return {"thing", "door"};
    }
    return {"thing", "used"};
}

}  // namespace

RegionCues::RegionCues(core::EventBus& bus, std::function<void(const Cue&)> play)
    : play_(std::move(play)), listeners_(bus) {
    listeners_.on<SoundScene>([this](const SoundScene& now) { take_in(now); });
    listeners_.on<Route>([this](const Route&) {
        scene_ = {};
        speech_.hush();
    });
    hear_moves();
    hear_monsters();
    hear_story();
    hear_scripts();
    hear_talk();
}

void RegionCues::hear_moves() {
    listeners_.on<HeroTrod>(
        [this](const HeroTrod&) { play_({"step", footing_sounds.at(static_cast<std::size_t>(scene_.footing))}); });
    listeners_.on<region::HeroSwung>([this](const auto& swung) { play_({"swing", swing_sounds.at(swung.combo)}); });
    listeners_.on<region::HeroStruck>([this](const region::HeroStruck& struck) {
        play_({"struck", defence_sounds.at(static_cast<std::size_t>(struck.defence))});
    });
    answer<region::HeroJumped>("action", "jump");
    answer<region::HeroDodged>("action", "roll");
    answer<region::Emoted>("hero", "emote");
    answer<region::MealBegun>("hero", "eating");
    answer<region::HeroHealed>("hero", "healed");
    answer<region::HeroFell>("hero", "fell");
    answer<region::HeroWoke>("hero", "woke");
    listeners_.on<region::CompanionBit>(
        [this](const auto& bit) { play_at(scene_.terrier ? "dog" : "pet", "bite", bit.blow.origin); });
}

void RegionCues::hear_monsters() {
    answer_from_there<region::MonsterAlerted>("monster", "alerted");
    answer_from_there<region::MonsterWoundUp>("monster", "wound_up");
    answer_from_there<region::MonsterLoosed>("monster", "loosed");
    answer_from_there<region::MonsterCrashed>("monster", "crashed");
    answer_from_there<region::MonsterHurt>("monster", "hurt");
    listeners_.on<region::ArmourHeld>([this](const region::ArmourHeld& held) {
        if (held.by_hero) {
            play_at("armour", held.elusive ? "missed" : "rang", held.position);
        }
    });
    listeners_.on<region::ArmourCracked>([this](const region::ArmourCracked& cracked) {
        play_at("armour", cracked.down ? "down" : "cracked", cracked.position);
    });
    answer<region::MonsterEnraged>("monster", "enraged");
    listeners_.on<region::MonsterStruck>([this](const region::MonsterStruck& struck) {
        play_at("monster", struck.thrown ? "splat" : "swipe", struck.blow.origin);
    });
    listeners_.on<region::MonsterDefeated>([this](const region::MonsterDefeated& fallen) {
        const bool guardian = scene_.content != nullptr &&
                              scene_.content->creatures.at(fallen.creature).tactic == region::Tactic::guardian;
        play_at("monster", guardian ? "toppled" : "defeated", fallen.position);
    });
}

void RegionCues::hear_story() {
    answer<region::LandmarkFound>("story", "landmark");
    listeners_.on<region::QuestStarted>([this](const region::QuestStarted& started) {
        if (!started.quest.starts_with(region::mission_prefix)) {
            play_({"story", "started"});
        }
    });
    answer<region::QuestCompleted>("story", "completed");
    answer_from_there<region::PickedUp>("satchel", "picked_up");
    listeners_.on<region::QuestAdvanced>([this](const region::QuestAdvanced& advanced) {
        // Deeds in the Corridor can be counted many times a second, over sounds that matter more.
        if (advanced.step_done || scene_.content != nullptr) {
            play_({"story", advanced.step_done ? "step" : "counted"});
        }
    });
    listeners_.on<region::SatchelChanged>([this](const region::SatchelChanged& changed) {
        if (changed.item.empty()) {
            play_({"satchel", changed.change > 0 ? "bits" : "paid"});
        } else if (changed.change > 0) {
            play_({"satchel", "item"});
        }
    });
}

void RegionCues::hear_scripts() {
    listeners_.on<region::MotionChanged>([this](const region::MotionChanged& changed) {
        if (const std::optional<Cue> cue = motion_.change(changed.from, changed.to)) {
            play_(*cue);
        }
    });
    listeners_.on<region::ThingHandled>([this](const region::ThingHandled& handled) {
        const bool known = handled.thing < std::ssize(scene_.things);
        Cue cue = cue_for_handling(handled.how, known ? scene_.things[handled.thing] : nullptr);
        cue.pan = scene_.pan_of(region::plan_of(handled.position));
        cue.decibels = scene_.decibels_from(region::plan_of(handled.position));
        play_(cue);
    });
    listeners_.on<region::PuzzleJudged>(
        [this](const auto& judged) { play_({"puzzle", judged.success ? "solved" : "wrong"}); });
    listeners_.on<region::RaceCounted>(
        [this](const auto& counted) { play_({"race", counted.count > 0 ? "count" : "go"}); });
    listeners_.on<region::GatePassed>([this](const region::GatePassed& passed) {
        play_({.family = "race", .kind = "gate", .semitones = bell_semitones(1 + passed.gate % 8)});
    });
    listeners_.on<region::RaceEnded>([this](const auto& ended) { play_({"race", core::name_of(ended.result)}); });
    answer<region::Narrated>("thing", "read");
    answer<region::MoveGranted>("story", "move");
    answer<region::HeroArrived>("travel", "arrived");
    answer<region::Departed>("travel", "departed");
}

void RegionCues::hear_talk() {
    listeners_.on<region::ConversationStarted>([this](const auto& started) { talking_to_ = started.villager; });
    listeners_.on<region::ConversationEnded>([this](const auto&) { speech_.hush(); });
    listeners_.on<region::Remarked>([this](const region::Remarked& remark) {
        if (remark.villager.empty()) {
            play_(scene_.terrier ? Cue{"dog", "bark"} : Cue{"pet", "call"});
        } else if (scene_.content != nullptr && scene_.line == nullptr) {
            const float voice = voice_of(scene_.content->villagers.at(remark.villager));
            speech_.say(remark.text.substr(0, letters_of_a_remark), voice);
        }
    });
}

void RegionCues::take_in(const SoundScene& now) {
    if (now.line != nullptr && now.line != scene_.line) {
        const std::string& guest = now.line->speaker;
        speech_.say(now.line->text, guest.empty() ? voice_of(now.content->villagers.at(talking_to_)) : voice_of(guest));
    }
    motion_.see(now);
    if (now.grounded && !scene_.grounded && aloft_ > shortest_heard_fall) {
        play_({"action", "land"});
    }
    scene_ = now;
}

void RegionCues::play_at(std::string_view family, std::string_view kind, region::vec3 position) const {
    const region::vec2 place = region::plan_of(position);
    play_({family, kind, scene_.pan_of(place), scene_.decibels_from(place)});
}

void RegionCues::update(float seconds) {
    if (scene_.content == nullptr) {
        return;
    }
    aloft_ = scene_.grounded ? 0 : aloft_ + seconds;
    for (const std::optional<Cue>& cue :
         {ambience_.update(seconds, scene_), speech_.update(seconds), motion_.update(seconds)}) {
        if (cue) {
            play_(*cue);
        }
    }
}

}  // namespace present
