#include "sim/region/story/misspelt_ids.hpp"

#include <algorithm>

#include "engine/core/suggestion.hpp"
#include "sim/region/scripts/script_search.hpp"

namespace region {
namespace {

using Ids = std::vector<Id>;

template <class Value>
Ids keys_of(const ById<Value>& values) {
    Ids keys;
    std::ranges::transform(values, std::back_inserter(keys), &ById<Value>::value_type::first);
    return keys;
}

template <class Record>
void add_ids(const std::vector<Record>& records, const Id& prefix, Ids& ids) {
    std::ranges::transform(records, std::back_inserter(ids), [&](const Record& record) { return prefix + record.id; });
}

Ids flags_in(const WorldContent& content) {
    Ids flags;
    for (const auto& [id, dialogue] : content.dialogues) {
        for (const Line& line : dialogue.lines) {
            flags.push_back(line.outcome.flag);
        }
    }
    for (const auto& [id, script] : content.scripts) {
        for (const Effect* effect : effects_of(script)) {
            flags.push_back(effect->kind == EffectKind::flag ? effect->target : Id());
        }
    }
    return flags;
}

Ids ids_in(const std::set<Id>& ids) {
    return {ids.begin(), ids.end()};
}

bool has_id(const Ids& ids, const Id& id) {
    return std::ranges::find(ids, id) != ids.end();
}

class SlipFinder {
public:
    /// Returns whether it found any among the ids that are `written` where `before` were.
    bool check(const std::string& member, const Ids& before, const Ids& written, const Ids& known) {
        const std::size_t found = slips_.size();
        const auto has_gone = [&](const Id& id) { return has_id(known, id) && !has_id(written, id); };
        for (const Id& id : written) {
            if (id.empty() || has_id(known, id) || has_id(before, id)) {
                continue;
            }
            const std::string hint = core::suggestion(id, known);
            if (!hint.empty() || std::ranges::any_of(before, has_gone)) {
                slips_.push_back(
                    std::string("\"").append(id).append("\" in \"").append(member).append("\" is unknown"));
                slips_.back() += hint;
            }
        }
        return slips_.size() > found;
    }

    void mend(const std::string& member, const Id& before, Id& written, const Ids& known) {
        if (check(member, {before}, {written}, known)) {
            written = before;
        }
    }

    const std::vector<std::string>& slips() const { return slips_; }

private:
    std::vector<std::string> slips_;
};

}  // namespace

std::vector<std::string> mend_ids(const WorldContent& content, const Progress& last_good, Progress& progress) {
    Ids quests = keys_of(content.quests);
    add_ids(content.missions, "", quests);
    Ids spots;
    for (const auto& [id, record] : content.regions) {
        add_ids(record.spots, "", spots);
    }
    Ids caches;
    for (const auto& [id, item] : content.items) {
        add_ids(item.caches, id + "/", caches);
    }
    SlipFinder finder;
    finder.check("quests", keys_of(last_good.quests), keys_of(progress.quests), quests);
    finder.check("items", keys_of(last_good.items), keys_of(progress.items), keys_of(content.items));
    finder.check("landmarks", ids_in(last_good.landmarks), ids_in(progress.landmarks), spots);
    finder.check("taken", ids_in(last_good.taken), ids_in(progress.taken), caches);
    finder.check("flags", ids_in(last_good.flags), ids_in(progress.flags), flags_in(content));
    finder.check("visits", keys_of(last_good.visits), keys_of(progress.visits), keys_of(content.regions));
    finder.mend("tracked", last_good.tracked, progress.tracked, quests);
    finder.mend("scarf", last_good.scarf, progress.scarf, keys_of(content.items));
    for (auto& [id, entry] : progress.quests) {
        if (const QuestDef* quest = content.find_quest(id); quest != nullptr && !entry.done) {
            Ids steps;
            add_ids(quest->steps, "", steps);
            const auto before = last_good.quests.find(id);
            finder.mend("quests/" + id, before == last_good.quests.end() ? Id() : before->second.step, entry.step,
                        steps);
        }
    }
    return finder.slips();
}

}  // namespace region
