#include "sim/region/people/village.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

constexpr float notice_range = 7;
/// Within this a villager who has nowhere to be stays put, so as to be easy to speak to.
constexpr float company_range = 3.5f;
/// Kept from one another, and from Hoppy, who stops short of this and so cannot push them about.
constexpr float personal_space = 1;
constexpr float hero_space = 0.7f;
constexpr vec3 to_hero_eyes{0, 1.15f, 0};

constexpr float emote_range = 8;
constexpr std::size_t most_answerers = 3;
constexpr core::Ticks first_answer_delay = core::to_ticks(0.6);
constexpr core::Ticks between_answers = core::to_ticks(0.9);
constexpr core::Ticks answer_length = core::to_ticks(3);
/// After a conversation, before they turn away.
constexpr core::Ticks linger_after_talk = core::to_ticks(1.5);

/// From which they see what Hoppy does, and remark on a passer-by.
constexpr float watching_range = 14;
constexpr float passing_range = 5.5f;
constexpr core::Ticks between_notices = core::to_ticks(7);
constexpr core::Ticks notice_stays_stale = core::to_ticks(240);

void begin_emote(Villager& villager, const Id& emote) {
    if (!emote.empty()) {
        villager.emote = emote;
        ++villager.emotes_begun;
    }
}

/// One who has nothing to say does the same back.
void answer_emote(Villager& villager, const Id& emote, Events& events) {
    const std::vector<Answer>& answers = villager.record->answers;
    auto chosen = std::ranges::find(answers, emote, &Answer::to);
    if (chosen == answers.end()) {
        chosen = std::ranges::find(answers, Id(), &Answer::to);
    }
    if (chosen == answers.end()) {
        begin_emote(villager, emote);
        return;
    }
    begin_emote(villager, chosen->emote);
    if (!chosen->text.empty()) {
        events.emplace_back(Remarked{villager.record->id, chosen->text});
    }
}

}  // namespace

Village::Village(const WorldContent& content, const Land& land, float hour) : content_(&content) {
    for (const auto& [id, record] : content.villagers) {
        if (land.find_spot(record.routine.front().site.spot) == nullptr) {
            continue;
        }
        minds_.push_back({.routine = Routine(record, land, hour, crowd_)});
        const Walker& walker = minds_.back().routine.walker();
        villagers_.push_back({.record = &record, .body = walker.body()});
        crowd_.push_back({walker.place(), personal_space});
    }
}

void Village::step(const Positions& positions, Events& events) {
    ++ticks_;
    hero_ = positions.hero.position;
    for (std::size_t index = 0; index < villagers_.size(); ++index) {
        Villager& villager = villagers_[index];
        crowd_.assign({{plan_of(*hero_), hero_space}});
        for (const Villager& other : villagers_) {
            if (&other != &villager) {
                crowd_.push_back({plan_of(other.body.position), personal_space});
            }
        }
        step_villager(villager, minds_[index], positions.hour, events);
    }
}

void Village::step_villager(Villager& villager, Mind& mind, float hour, Events& events) {
    const vec2 hero = plan_of(*hero_);
    const float distance = glm::distance(mind.routine.walker().place(), hero);
    mind.attention = villager.talking ? linger_after_talk : std::max(mind.attention - 1, 0);
    if (mind.attention > 0) {
        mind.routine.attend(hero, crowd_);
    } else {
        const std::optional<vec2> company = distance < company_range ? std::optional(hero) : std::nullopt;
        begin_emote(villager, mind.routine.step(hour, company, crowd_).value_or(Id()));
    }
    villager.body = mind.routine.walker().body();
    const bool watching = mind.attention > 0 || distance < notice_range;
    villager.look_at = watching ? std::optional(*hero_ + to_hero_eyes) : std::nullopt;
    if (mind.answer_delay > 0 && --mind.answer_delay == 0 && !villager.talking) {
        answer_emote(villager, mind.heard, events);
    }
}

void Village::notice_emote(const Id& emote) {
    std::vector<std::pair<float, std::size_t>> hearers;
    for (std::size_t index = 0; hero_ && index < villagers_.size(); ++index) {
        const float distance = glm::distance(villagers_[index].body.position, *hero_);
        if (distance <= emote_range && !villagers_[index].talking) {
            hearers.emplace_back(distance, index);
        }
    }
    std::ranges::sort(hearers);
    hearers.resize(std::min(hearers.size(), most_answerers));
    core::Ticks answer_delay = first_answer_delay;
    for (const auto& [distance, index] : hearers) {
        Mind& mind = minds_[index];
        mind.heard = emote;
        // A second emote changes the answer, and does not put it off.
        mind.answer_delay = mind.answer_delay > 0 ? mind.answer_delay : answer_delay;
        mind.attention = mind.answer_delay + answer_length;
        answer_delay += between_answers;
    }
}

void Village::notice(Sight sight, const Progress& progress, Events& events) {
    const auto fresh = [&](const Notice& notice) {
        return notice.of == sight && stale_until_[&notice] <= ticks_ && hold(notice.when, *content_, progress);
    };
    float least = sight == Sight::passing ? passing_range : watching_range;
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; hero_ && ticks_ >= quiet_until_ && index < villagers_.size(); ++index) {
        const float distance = ground_distance(villagers_[index].body.position, *hero_);
        if (distance < least && std::ranges::any_of(villagers_[index].record->notices, fresh)) {
            least = distance;
            nearest = index;
        }
    }
    if (!nearest) {
        return;
    }
    Villager& villager = villagers_[*nearest];
    const Notice& notice = *std::ranges::find_if(villager.record->notices, fresh);
    stale_until_[&notice] = ticks_ + notice_stays_stale;
    quiet_until_ = ticks_ + between_notices;
    minds_[*nearest].attention = answer_length;
    begin_emote(villager, notice.emote);
    events.emplace_back(Remarked{villager.record->id, notice.text});
}

void Village::set_talking(const Id& villager) {
    for (Villager& each : villagers_) {
        each.talking = each.record->id == villager;
    }
}

void Village::act_out(const Id& emote) {
    for (Villager& villager : villagers_) {
        if (villager.talking) {
            begin_emote(villager, emote);
        }
    }
}

}  // namespace region
