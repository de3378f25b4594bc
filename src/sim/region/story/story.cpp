#include "sim/region/story/story.hpp"

#include <algorithm>
#include <span>

namespace region {

Story::Story(const WorldContent& records, Progress& kept)
    : content(&records),
      progress(&kept),
      satchel_(records, kept),
      quests_(records, kept, QuestLog::Kind::quests),
      missions_(records, kept, QuestLog::Kind::missions) {}

bool Story::raise(const Id& flag, Events& events) {
    const bool fresh = progress->flags.insert(flag).second;
    if (fresh) {
        events.emplace_back(Progressed{});
        quests_.catch_up(events);
    }
    return fresh;
}

void Story::deal_missions(Events& events) {
    const std::size_t first = events.size();
    missions_.catch_up(events);
    catch_up_on_gains(first, events);
}

void Story::begin_run(Events& events) {
    const std::size_t first = events.size();
    missions_.begin_run(events);
    catch_up_on_gains(first, events);
}

void Story::count(const Deed& deed, Events& events) {
    const std::size_t first = events.size();
    events.emplace_back(deed);
    quests_.count(StepKind::deed, deed.name, deed.subject, deed.amount, events);
    missions_.count(StepKind::deed, deed.name, deed.subject, deed.amount, events);
    catch_up_on_gains(first, events);
}

void Story::grant(const Grant& grant, Events& events) {
    const std::size_t first = events.size();
    quests_.pay(grant, events);
    catch_up_on_gains(first, events);
}

void Story::buy(const ItemDef& item, Events& events) {
    if (const std::optional<Grant> purchase = satchel_.purchase_of(item)) {
        grant(*purchase, events);
    }
}

void Story::catch_up_on_gains(std::size_t first, Events& events) {
    const auto gains_an_item = [](const Event& event) {
        const auto* changed = std::get_if<SatchelChanged>(&event);
        return changed != nullptr && changed->change > 0 && !changed->item.empty();
    };
    if (std::ranges::any_of(std::span(events).subspan(first), gains_an_item)) {
        quests_.catch_up(events);
    }
}

}  // namespace region
