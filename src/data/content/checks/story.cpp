// Checks that quests and missions can be finished, and items had.
#include <fmt/core.h>

#include <algorithm>

#include "data/content/checks/checks.hpp"
#include "data/content/checks/names.hpp"
#include "data/content/checks/story_references.hpp"
#include "engine/anim/emotes/emote.hpp"
#include "sim/region/records/deeds.hpp"

namespace content {
namespace {

/// Whether any of the villager's lines has the quest as that part of its outcome.
bool brings_about(const region::WorldContent& content, const region::Id& villager, region::Id region::Outcome::* part,
                  const region::Id& quest) {
    const region::DialogueDef& dialogue = content.dialogues.at(content.villagers.at(villager).dialogue);
    return std::ranges::any_of(dialogue.lines, [&](const region::Line& line) { return line.outcome.*part == quest; });
}

void check_hazard_kind(const Field& subject, const RecordIndex& records) {
    Names kinds("kind of hazard");
    for (const auto& [id, record] : records.records(RecordType::hazard)) {
        kinds.allow(id.substr(0, id.find('/')));
    }
    kinds.require(subject);
}

void check_deed(const Field& deed, const Field& subject, const RecordIndex& records) {
    Names deeds("deed");
    for (const std::string_view name : region::deed_names) {
        deeds.allow(name);
    }
    deeds.require(deed);

    const std::map<std::string_view, RecordType> subjects{
        {region::deed::power_up, RecordType::power_up},  {region::deed::tool_used, RecordType::tool},
        {region::deed::boss_defeated, RecordType::boss}, {region::deed::dodged, RecordType::hazard},
        {region::deed::near_miss, RecordType::hazard},   {region::deed::fixed, RecordType::hazard}};
    if (const auto sort = subjects.find(deed.text()); sort == subjects.end()) {
        subject.reject("left out, since this deed has none");
    } else if (sort->second == RecordType::hazard) {
        check_hazard_kind(subject, records);
    } else {
        records.find(sort->second, subject);
    }
}

void check_can_finish(const region::QuestDef& quest, const RecordIndex& records, const region::WorldContent& content) {
    const Field record = records.field(RecordType::quest, quest.id);
    const auto expect_line = [&](const Field& villager, region::Id region::Outcome::* part, std::string_view key) {
        if (villager.given() && !brings_about(content, villager.text(), part, quest.id)) {
            villager.complain(fmt::format(R"(no line of {}'s dialogue has the outcome {{"{}": "{}"}})", villager.text(),
                                          key, quest.id));
        }
    };
    expect_line(record["giver"], &region::Outcome::start, "start");

    const std::vector<Field> fields = record["steps"].items();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const region::Step& step = quest.steps[index];
        const Field target = fields[index]["target"];
        if (step.kind == region::StepKind::talk || step.kind == region::StepKind::deliver) {
            expect_line(target, &region::Outcome::advance, "advance");
        } else if (step.kind == region::StepKind::defeat && content.creatures.at(step.target).dens.empty()) {
            target.reject("a creature that has a den");
        } else if (step.kind == region::StepKind::deed) {
            check_deed(target, fields[index]["subject"], records);
        }
    }
}

void check_yields(const RecordIndex& records, const region::WorldContent& content, const StoryReferences& mentions) {
    std::set<region::Id> yielded;
    for (const Field& item : mentions.yields) {
        yielded.insert(item.text());
    }
    for (const auto& [id, item] : content.items) {
        if (item.caches.empty() && !yielded.contains(id)) {
            records.field(RecordType::item, id)
                .complain("nothing yields this item; give it a cache, or make it a drop, a gift, a reward or a ware");
        }
    }
}

void check_flags(const RecordIndex& records, const StoryReferences& mentions) {
    Names raised("flag, which no line or effect raises:");
    for (const Field& effect : mentions.effects) {
        if (effect["do"].text() == "flag") {
            raised.allow(effect["target"].text());
        }
    }
    for (const Field& outcome : mentions.outcomes) {
        if (outcome["flag"].given()) {
            raised.allow(outcome["flag"].text());
        }
    }
    for (const Field& condition : mentions.conditions) {
        raised.require(condition["flag"]);
    }
    for (const Field& script : records.fields(RecordType::script)) {
        raised.require(script["solved"]);
    }
    for (const Field& quest : records.fields(RecordType::quest)) {
        for (const Field& step : quest["steps"].items()) {
            if (step["kind"].text() == "flag") {
                raised.require(step["target"]);
            }
        }
    }
}

void check_emotes(const StoryReferences& mentions) {
    Names known("emote");
    for (const anim::Emote& emote : anim::emotes()) {
        known.allow(emote.name);
    }
    for (const Field& emote : mentions.emotes) {
        known.require(emote);
    }
}

}  // namespace

void check_story(const RecordIndex& records, const region::WorldContent& content) {
    for (const auto& [id, quest] : content.quests) {
        check_can_finish(quest, records, content);
    }
    for (const Field& mission : records.fields(RecordType::mission)) {
        check_deed(mission["deed"], mission["subject"], records);
    }
    const StoryReferences mentions(records);
    check_yields(records, content, mentions);
    check_flags(records, mentions);
    check_emotes(mentions);
}

}  // namespace content
