// Checks that ids are unique, and that every reference leads somewhere.
#include <fmt/core.h>

#include <algorithm>

#include "data/content/checks/checks.hpp"
#include "data/content/checks/names.hpp"
#include "data/content/checks/story_references.hpp"

namespace content {
namespace {

constexpr int most_scattered = 10'000;

int count_scattered(const Field& owner) {
    int count = 0;
    for (const Field& scatter : owner["scatters"].items()) {
        count += scatter["count"].whole();
    }
    return count;
}

/// A way may come only from a spot that is listed earlier, so none can go round in a ring.
void check_ways(const Field& land) {
    Names earlier("spot, among those before this one:");
    for (const Field& spot : land["spots"].items()) {
        earlier.require(spot["way"]["from"]);
        earlier.allow(spot["id"].text());
        if (spot["id"].text() == land["start"].text()) {
            spot["way"].reject("left out of the spot that the region starts at");
        }
    }
}

class ReferenceCheck {
public:
    ReferenceCheck(const RecordIndex& records, const region::WorldContent& content)
        : records_(&records), content_(&content) {}

    /// Regions come first, since they declare the spots.
    void run() {
        for (const Field& land : records_->fields(RecordType::region)) {
            check_region(land);
        }
        for (const Field& item : records_->fields(RecordType::item)) {
            const Names unique("cache", item["caches"]);
        }
        for (const Field& villager : records_->fields(RecordType::villager)) {
            records_->find(RecordType::dialogue, villager["dialogue"]);
            check_routine(villager["routine"].items());
        }
        for (const Field& dialogue : records_->fields(RecordType::dialogue)) {
            check_dialogue(dialogue);
        }
        for (const Field& quest : records_->fields(RecordType::quest)) {
            check_quest(quest);
        }
        for (const Field& script : records_->fields(RecordType::script)) {
            check_script(*records_, script, spots_);
            check_one_region(script);
        }
        check_mentions(StoryReferences(*records_));
    }

private:
    void check_region(const Field& land) {
        const double half = land["size"].number(region::RegionDef().size) / 2;
        Names own("spot");
        for (const Field& spot : land["spots"].items()) {
            spots_.declare(spot["id"]);
            own.allow(spot["id"].text());
            region_of_spot_[spot["id"].text()] = land["id"].text();
            if (std::ranges::any_of(spot["at"].items(), [&](const Field& x) { return std::abs(x.number()) > half; })) {
                spot["at"].reject(fmt::format("inside the region, which reaches {} m from its middle", half));
            }
        }
        own.require(land["start"]);
        check_ways(land);
        records_->find(RecordType::prop, land["companion_figure"]);

        const int unchanged = count_scattered(land);
        int scattered = unchanged;
        for (const Field& change : land["changes"].items()) {
            scattered = std::max(scattered, unchanged + count_scattered(change));
        }
        if (scattered > most_scattered) {
            land["scatters"].complain(fmt::format("strews {} props; must be {} at most", scattered, most_scattered));
        }
    }

    void check_routine(const std::vector<Field>& errands) const {
        const auto home_of = [&](const Field& errand) { return region_of_spot_.find(errand["site"]["spot"].text()); };
        for (std::size_t index = 1; index < errands.size(); ++index) {
            const Field hour = errands[index]["hour"];
            const double before = errands[index - 1]["hour"].number();
            if (!hour.given() && errands[index].valid()) {
                hour.complain(fmt::format("missing; must be later than the errand before, which is at {}", before));
            } else if (hour.number() <= before) {
                hour.reject(fmt::format("later than the errand before, which is at {}", before));
            }
            const auto first = home_of(errands.front());
            const auto here = home_of(errands[index]);
            if (first != region_of_spot_.end() && here != region_of_spot_.end() && first->second != here->second) {
                errands[index]["site"]["spot"].reject(fmt::format("in {}, as the first errand is", first->second));
            }
        }
    }

    void check_one_region(const Field& script) const {
        const auto home = region_of_spot_.find(script["site"]["spot"].text());
        for (const Field& site : StoryReferences(script).waypoints) {
            spots_.require(site["spot"]);
            const auto here = region_of_spot_.find(site["spot"].text());
            if (home != region_of_spot_.end() && here != region_of_spot_.end() && home->second != here->second) {
                site["spot"].reject(fmt::format("in {}, as the script's own site is", home->second));
            }
        }
    }

    static void check_dialogue(const Field& dialogue) {
        const Names lines("line", dialogue["lines"]);
        const std::vector<Field> openings = dialogue["openings"].items();
        for (const Field& opening : openings) {
            lines.require(opening["line"]);
        }
        if (!openings.empty() && !openings.back()["when"].items().empty()) {
            openings.back()["when"].complain("must be left out of the last opening, so that one always holds");
        }
        for (const Field& line : dialogue["lines"].items()) {
            lines.require(line["next"]);
            for (const Field& choice : line["choices"].items()) {
                lines.require(choice["next"]);
            }
        }
    }

    void check_quest(const Field& quest) const {
        records_->find(RecordType::villager, quest["giver"]);
        for (const Field& prerequisite : quest["prerequisites"].items()) {
            records_->find(RecordType::quest, prerequisite);
        }
        const Names unique("step", quest["steps"]);
        for (const Field& step : quest["steps"].items()) {
            check_step(step);
        }
    }

    void check_step(const Field& step) const {
        const std::string kind = step["kind"].given() ? step["kind"].text() : "talk";
        if (kind.empty()) {
            return;  // The schema has rejected it, so what the target should be is unknown.
        }
        if (kind == "talk" || kind == "deliver") {
            records_->find(RecordType::villager, step["target"]);
        } else if (kind == "reach") {
            spots_.require(step["target"]);
        } else if (kind != "deed" && kind != "flag") {
            records_->find(kind == "collect" ? RecordType::item : RecordType::creature, step["target"]);
        }
        if (kind != "deliver") {
            step["item"].reject("left out, since only a step of kind deliver has one");
        } else if (step["item"].given()) {
            records_->find(RecordType::item, step["item"]);
        } else {
            step["item"].complain("missing; must be the item to deliver");
        }
        if (kind != "deed") {
            step["subject"].reject("left out, since only a step of kind deed has one");
        }
    }

    void check_mentions(const StoryReferences& mentions) const {
        for (const std::vector<Field>* sites : {&mentions.sites, &mentions.caches}) {
            for (const Field& site : *sites) {
                spots_.require(site["spot"]);
            }
        }
        for (const Field& item : mentions.yields) {
            records_->find(RecordType::item, item);
        }
        for (const Field& outcome : mentions.outcomes) {
            records_->find(RecordType::quest, outcome["start"]);
            records_->find(RecordType::quest, outcome["advance"]);
        }
        for (const Field& condition : mentions.conditions) {
            check_condition(condition);
        }
    }

    void check_condition(const Field& condition) const {
        const auto given = [&](std::string_view key) { return condition[key].given(); };
        if (std::ranges::count_if(std::array{"quest", "item", "flag"}, given) != 1) {
            condition.reject("about exactly one of a quest, an item and a flag");
            return;
        }
        records_->find(RecordType::item, condition["item"]);
        if (!given("item")) {
            condition["count"].reject("left out of a condition that is not about an item");
        }
        if (!given("quest")) {
            condition["state"].reject("left out of a condition that is not about a quest");
            condition["step"].reject("left out of a condition that is not about a quest");
        } else if (records_->find(RecordType::quest, condition["quest"]) >= 0) {
            Names steps("step");
            for (const region::Step& step : content_->quests.at(condition["quest"].text()).steps) {
                steps.allow(step.id);
            }
            steps.require(condition["step"]);
        }
    }

    const RecordIndex* records_;
    const region::WorldContent* content_;
    Names spots_{"spot"};
    std::map<std::string, std::string> region_of_spot_;
};

}  // namespace

void check_references(const RecordIndex& records, const region::WorldContent& content) {
    ReferenceCheck(records, content).run();
}

}  // namespace content
