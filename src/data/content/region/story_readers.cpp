// Reads items, dialogue, quests and missions.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {
namespace {

region::Cache read_cache(const Field& field) {
    region::Cache cache;
    take(field["id"], cache.id);
    take(field["site"], cache.site);
    take(field["when"], cache.when);
    return cache;
}

region::Step read_step(const Field& field) {
    region::Step step;
    take(field["id"], step.id);
    take(field["kind"], step.kind);
    take(field["text"], step.text);
    take(field["target"], step.target);
    take(field["item"], step.item);
    take(field["subject"], step.subject);
    take(field["count"], step.count);
    return step;
}

region::Outcome read_outcome(const Field& field) {
    region::Outcome outcome;
    take(field["start"], outcome.start);
    take(field["advance"], outcome.advance);
    take(field["flag"], outcome.flag);
    take(field["give"], outcome.give);
    take(field["heal"], outcome.heal);
    take(field["shop"], outcome.shop);
    return outcome;
}

region::Choice read_choice(const Field& field) {
    region::Choice choice;
    take(field["text"], choice.text);
    take(field["when"], choice.when);
    take(field["next"], choice.next);
    return choice;
}

region::Line read_line(const Field& field) {
    region::Line line;
    take(field["id"], line.id);
    take(field["speaker"], line.speaker);
    take(field["text"], line.text);
    take(field["emote"], line.emote);
    line.outcome = read_outcome(field["outcome"]);
    take_each(field["choices"], read_choice, line.choices);
    take(field["next"], line.next);
    return line;
}

region::Opening read_opening(const Field& field) {
    region::Opening opening;
    take(field["when"], opening.when);
    take(field["line"], opening.line);
    return opening;
}

}  // namespace

region::ItemDef read_item(const Field& field) {
    region::ItemDef item;
    take(field["id"], item.id);
    take(field["name"], item.name);
    take(field["description"], item.description);
    take(field["kind"], item.kind);
    take(field["shape"], item.shape);
    take_tint(field["color"], item.color);
    take_tint(field["trim"], item.trim);
    take(field["trail"], item.trail);
    take(field["price"], item.price);
    take(field["heals"], item.heals);
    take(field["extra_health"], item.extra_health);
    take(field["extra_damage"], item.extra_damage);
    take_each(field["caches"], read_cache, item.caches);
    return item;
}

region::DialogueDef read_dialogue(const Field& field) {
    region::DialogueDef dialogue;
    take(field["id"], dialogue.id);
    take_each(field["openings"], read_opening, dialogue.openings);
    take_each(field["lines"], read_line, dialogue.lines);
    return dialogue;
}

region::QuestDef read_quest(const Field& field) {
    region::QuestDef quest;
    take(field["id"], quest.id);
    take(field["title"], quest.title);
    take(field["summary"], quest.summary);
    take(field["epilogue"], quest.epilogue);
    take(field["main"], quest.main);
    take(field["giver"], quest.giver);
    take(field["prerequisites"], quest.prerequisites);
    take_each(field["steps"], read_step, quest.steps);
    take(field["reward"], quest.reward);
    return quest;
}

region::QuestDef read_mission(const Field& field) {
    region::Step step{.id = "deed", .kind = region::StepKind::deed};
    take(field["text"], step.text);
    take(field["deed"], step.target);
    take(field["subject"], step.subject);
    take(field["count"], step.count);
    take(field["in_one_run"], step.in_one_run);
    region::QuestDef mission{.id = std::string(region::mission_prefix) + field["id"].text(),
                             .title = field["title"].text(),
                             .steps = {step}};
    take(field["reward"], mission.reward);
    return mission;
}

}  // namespace content
