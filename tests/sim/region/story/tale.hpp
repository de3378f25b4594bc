// A story small enough to follow by hand. Ann asks for an errand with a step of every kind, and a sequel starts by
// itself once that is done.
#pragma once

#include <gtest/gtest.h>

#include "sim/region/events_of.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/story/story.hpp"

namespace region {

inline WorldContent tale_content() {
    WorldContent tale;
    tale.items["plum"] = {.id = "plum", .kind = ItemKind::food, .price = 5, .heals = 2};
    tale.items["cake"] = {.id = "cake", .kind = ItemKind::food, .heals = 8};
    tale.items["muffler"] = {.id = "muffler", .kind = ItemKind::scarf, .price = 20};
    tale.creatures["rat"] = {.id = "rat", .bits = 2, .drops = {{"plum", 0.25f}}};
    tale.villagers["ann"] = {.id = "ann", .dialogue = "ann"};
    tale.quests["errand"] = {
        .id = "errand",
        .giver = "ann",
        .steps = {{.id = "go", .kind = StepKind::reach, .target = "gate"},
                  {.id = "fight", .kind = StepKind::defeat, .target = "rat", .count = 2},
                  {.id = "run", .kind = StepKind::deed, .target = "power_up", .subject = "nitro", .count = 3},
                  {.id = "pick", .kind = StepKind::collect, .target = "plum", .count = 2},
                  {.id = "bring", .kind = StepKind::deliver, .target = "ann", .item = "plum", .count = 2}},
        .reward = {.bits = 7, .items = {{"muffler"}}}};
    tale.quests["sequel"] = {.id = "sequel",
                             .prerequisites = {"errand"},
                             .steps = {{.id = "chat", .kind = StepKind::talk, .target = "ann"}}};
    const Conditions on_offer{{.quest = "errand", .state = QuestState::available}};
    tale.dialogues["ann"] = {
        .id = "ann",
        .openings = {{.when = {{.quest = "errand", .step = "bring"}}, .line = "thanks"}, {.line = "hello"}},
        .lines = {{.id = "hello", .choices = {{.when = on_offer, .next = "yes"}, {.next = "wares"}}},
                  {.id = "yes", .outcome = {.start = "errand"}},
                  {.id = "wares", .outcome = {.shop = true}},
                  {.id = "thanks", .outcome = {.advance = "errand", .flag = "fed", .give = {{"cake"}}}}}};
    return tale;
}

struct Tale : testing::Test {
    const QuestDef& errand() const { return content.quests.at("errand"); }
    const VillagerDef& ann() const { return content.villagers.at("ann"); }
    const Id& step() const { return progress.quests.at("errand").step; }
    void resume_at(const Id& id) { progress.quests["errand"] = {.step = id}; }
    void hand(const Id& item, int count) { story.grant({.items = {{item, count}}}, events); }

    WorldContent content = tale_content();
    Progress progress;
    Events events;
    Story story{content, progress};
};

}  // namespace region
