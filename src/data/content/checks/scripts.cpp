// Checks that each name in a script leads somewhere, and that each thing and effect has the fields that it needs.
#include <fmt/format.h>

#include "data/content/checks/checks.hpp"
#include "data/content/checks/names.hpp"
#include "data/content/checks/story_references.hpp"

namespace content {
namespace {

using region::EffectKind;
using region::Use;

void expect_given(const Field& field, std::string_view what) {
    if (!field.given()) {
        field.complain(fmt::format("missing; must be {}", what));
    }
}

class ScriptCheck {
public:
    ScriptCheck(const RecordIndex& records, const Field& script, const Names& spots)
        : records_(&records),
          script_(script),
          spots_(&spots),
          things_("thing", script["things"]),
          scenes_("scene", script["scenes"]) {
        targets_.allow(region::this_thing);
        counters_.allow(region::value_counter);
        for (const Field& thing : script["things"].items()) {
            const Use use = thing["use"].value_or(Use::none);
            for (const Field& name : {thing["id"], thing["group"]}) {
                targets_.allow(name.valid() ? name.text() : std::string(region::this_thing));
                plates_.allow(use == Use::plate && name.valid() ? name.text() : std::string(region::this_thing));
            }
            if (use == Use::hole) {
                holes_.allow(thing["id"].text());
            }
        }
    }

    void run() {
        const StoryReferences mentions(script_);
        for (const Field& effect : mentions.effects) {
            const EffectKind kind = effect["do"].value_or(EffectKind::say);
            if (kind == EffectKind::set || kind == EffectKind::add || kind == EffectKind::roll) {
                counters_.allow(effect["target"].text());
            }
        }
        std::ranges::for_each(script_["things"].items(), [this](const Field& thing) { check_thing(thing); });
        std::ranges::for_each(mentions.effects, [this](const Field& effect) { check_effect(effect); });
        std::ranges::for_each(mentions.checks, [this](const Field& check) { check_check(check); });
        for (const Field& trigger : script_["triggers"].items()) {
            targets_.require(trigger["target"]);
        }
        for (const Field& scene : script_["scenes"].items()) {
            for (const Field& shot : scene["shots"].items()) {
                records_->find(RecordType::creature, shot["actor"]);
            }
        }
        for (const Field& step : script_["solution"].items()) {
            things_.require(step["thing"]);
            plates_.require(step["onto"]);
        }
    }

private:
    void check_thing(const Field& thing) const {
        const Use use = thing["use"].value_or(Use::none);
        if (use == Use::hole) {
            expect_given(thing["to"], "the hole that it leads to");
            holes_.require(thing["to"]);
        } else if (use == Use::door || use == Use::path) {
            expect_given(thing["to"], "the spot that it leads to");
            spots_->require(thing["to"]);
        } else {
            thing["to"].reject("left out, since only a hole, a door or a path has one");
        }
        if (use == Use::ride) {
            expect_given(thing["route"], "the places that it goes through");
        } else if (use == Use::read) {
            expect_given(thing["text"], "what it says");
        }
    }

    void check_effect(const Field& effect) const {
        const Field target = effect["target"];
        const EffectKind kind = effect["do"].value_or(EffectKind::succeed);
        counters_.require(effect["plus"]);
        switch (kind) {
            case EffectKind::say: records_->find(RecordType::villager, target); [[fallthrough]];
            case EffectKind::tell: expect_given(effect["text"], "the words"); return;
            case EffectKind::wait: expect_given(effect["seconds"], "how long it waits"); return;
            case EffectKind::race: expect_given(script_["race"], "the race that an effect starts"); return;
            case EffectKind::succeed:
            case EffectKind::fail: return;
            case EffectKind::start: records_->find(RecordType::quest, target); break;
            case EffectKind::scene: scenes_.require(target); break;
            case EffectKind::move: expect_given(effect["site"], "where it moves to"); [[fallthrough]];
            case EffectKind::light:
            case EffectKind::label:
            case EffectKind::hide:
            case EffectKind::reset: targets_.require(target); break;
            case EffectKind::flag:
            case EffectKind::set:
            case EffectKind::add:
            case EffectKind::roll: break;
        }
        expect_given(target, fmt::format("what to {}", core::name_of(kind)));
    }

    void check_check(const Field& check) const {
        const auto given = [&](std::string_view key) { return check[key].given(); };
        if (!given("counter") && !given("thing")) {
            return;
        }
        if (std::ranges::count_if(std::array{"quest", "item", "flag", "counter", "thing"}, given) != 1) {
            check.reject("about exactly one of a quest, an item, a flag, a counter and a thing");
        }
        counters_.require(check["counter"]);
        counters_.require(check["minus"]);
        targets_.require(check["thing"]);
        plates_.require(check["on"]);
        if (given("thing")) {
            expect_given(check["on"], "the plate that the thing is on");
        }
    }

    const RecordIndex* records_;
    Field script_;
    const Names* spots_;
    Names things_;
    Names scenes_;
    Names targets_{"thing or group"};
    Names plates_{"plate"};
    Names holes_{"hole"};
    Names counters_{"counter, which no effect sets:"};
};

}  // namespace

void check_script(const RecordIndex& records, const Field& script, const Names& spots) {
    ScriptCheck(records, script, spots).run();
}

}  // namespace content
