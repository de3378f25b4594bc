// Checks that every line can be reached, and leads to an end.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "data/content/checks/checks.hpp"

namespace content {
namespace {

/// From each line to those that can follow it. The empty id stands for being out of the conversation.
using LineGraph = std::multimap<region::Id, region::Id>;

std::set<region::Id> joined_to_outside(const LineGraph& graph) {
    std::set<region::Id> joined{""};
    std::vector<region::Id> fresh{""};
    while (!fresh.empty()) {
        const auto [first, last] = graph.equal_range(fresh.back());
        fresh.pop_back();
        for (auto link = first; link != last; ++link) {
            if (joined.insert(link->second).second) {
                fresh.push_back(link->second);
            }
        }
    }
    return joined;
}

void check_flow(const region::DialogueDef& dialogue, const Field& record) {
    LineGraph onward;
    LineGraph backward;
    const auto link = [&](const region::Id& from, const region::Id& to) {
        onward.emplace(from, to);
        backward.emplace(to, from);
    };
    const auto certain = [](const auto& way) { return way.when.empty(); };
    const auto last_opening = std::ranges::find_if(dialogue.openings, certain);
    std::for_each(dialogue.openings.begin(), last_opening + 1, [&](const auto& opening) { link("", opening.line); });
    if (last_opening + 1 != dialogue.openings.end()) {
        const auto index = static_cast<std::size_t>(last_opening - dialogue.openings.begin());
        record["openings"].items().at(index).complain("has no conditions, so the openings after it are never used");
        return;
    }
    for (const region::Line& line : dialogue.lines) {
        for (const region::Choice& choice : line.choices) {
            link(line.id, choice.next);
        }
        if (std::ranges::none_of(line.choices, certain)) {
            link(line.id, line.next);
        }
    }

    const std::set<region::Id> reached = joined_to_outside(onward);
    const std::set<region::Id> ending = joined_to_outside(backward);
    for (const Field& line : record["lines"].items()) {
        const std::string id = line["id"].text();
        if (!reached.contains(id)) {
            line.complain(fmt::format(R"("{}" is unreachable: no opening leads to it)", id));
        } else if (!ending.contains(id)) {
            line.complain(fmt::format(R"(the conversation cannot end once "{}" is spoken)", id));
        }
    }
}

}  // namespace

void check_dialogues(const RecordIndex& records, const region::WorldContent& content) {
    for (const auto& [id, dialogue] : content.dialogues) {
        const Field record = records.field(RecordType::dialogue, id);
        check_flow(dialogue, record);
        if (std::ranges::none_of(content.villagers, [&](const auto& each) { return each.second.dialogue == id; })) {
            record.complain("is unreachable: no villager has it as their dialogue");
        }
    }
}

}  // namespace content
