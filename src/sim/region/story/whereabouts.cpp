#include "sim/region/story/whereabouts.hpp"

#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/travel.hpp"

namespace region {
namespace {

const Site* site_of_villager(const VillagerDef* villager) {
    return villager != nullptr ? &villager->routine.front().site : nullptr;
}

const Site* site_of_creature(const CreatureDef& creature, const WorldContent& content, const Progress& progress) {
    const auto den =
        std::ranges::find_if(creature.dens, [&](const Den& each) { return hold(each.when, content, progress); });
    return den == creature.dens.end() ? nullptr : &den->site;
}

/// In the order that the map prefers within a region: lying about, with a villager, then on a creature.
const Site* site_of_item(const ItemDef& item, const WorldContent& content, const Progress& progress) {
    for (const Cache& cache : item.caches) {
        if (!progress.taken.contains(item.id + "/" + cache.id) && hold(cache.when, content, progress)) {
            return &cache.site;
        }
    }
    for (const auto& [id, villager] : content.villagers) {
        const Line* greeting = opening_of(content.dialogues.at(villager.dialogue), content, progress);
        if (std::ranges::count(villager.sells, item.id) > 0 ||
            (greeting != nullptr && gift_of(*greeting, item.id) > 0)) {
            return site_of_villager(&villager);
        }
    }
    for (const auto& [id, creature] : content.creatures) {
        const Site* den = site_of_creature(creature, content, progress);
        if (den != nullptr && std::ranges::count(creature.drops, item.id, &Drop::item) > 0) {
            return den;
        }
    }
    return nullptr;
}

const Site* site_of_step(const Step& step, const WorldContent& content, const Progress& progress) {
    if (const std::string_view item = item_of(step); !item.empty() && count_of(item, progress) < step.count) {
        return site_of_item(content.items.find(item)->second, content, progress);
    }
    if (is_spoken(step)) {
        return site_of_villager(&content.villagers.at(step.target));
    }
    if (step.kind == StepKind::flag) {
        const ScriptDef* script = script_raising(step.target, content);
        return script != nullptr ? &script->site : site_of_villager(villager_raising(step.target, content));
    }
    return step.kind == StepKind::defeat ? site_of_creature(content.creatures.at(step.target), content, progress)
                                         : nullptr;
}

}  // namespace

const RegionDef* region_wanted(const QuestDef& quest, const WorldContent& content, const Progress& progress) {
    const Step* step = current_step(quest, progress);
    if (step != nullptr && step->kind == StepKind::reach) {
        return &region_of(step->target, content);
    }
    const Site* site = nullptr;
    if (step != nullptr) {
        site = site_of_step(*step, content, progress);
    } else if (!quest.giver.empty()) {
        site = site_of_villager(&content.villagers.at(quest.giver));
    }
    return site != nullptr ? &region_of(site->spot, content) : nullptr;
}

const VillagerDef* villager_raising(std::string_view flag, const WorldContent& content) {
    const auto raises = [&](const Line& line) { return line.outcome.flag == flag; };
    for (const auto& [id, villager] : content.villagers) {
        if (std::ranges::any_of(content.dialogues.at(villager.dialogue).lines, raises)) {
            return &villager;
        }
    }
    return nullptr;
}

}  // namespace region
