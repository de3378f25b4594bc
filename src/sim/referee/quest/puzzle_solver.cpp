#include "sim/referee/quest/puzzle_solver.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"

namespace referee {
namespace {

using region::Thing;

const Thing& thing_called(const region::Id& id, const region::ScriptDef& script, std::span<const Thing> things) {
    return *std::ranges::find_if(things,
                                 [&](const Thing& thing) { return thing.script == &script && thing.record->id == id; });
}

const Thing* free_plate(const region::Id& name, const region::ScriptDef& script, std::span<const Thing> things) {
    const auto plate = std::ranges::find_if(things, [&](const Thing& thing) {
        const auto is_on_it = [&](const Thing& other) { return other.present && other.on == thing.index; };
        return thing.script == &script && thing.present && region::answers_to(*thing.record, name) &&
               std::ranges::none_of(things, is_on_it);
    });
    return plate == things.end() ? nullptr : &*plate;
}

const region::Spot* spot_of_thing(const Thing& thing, const region::Region& region) {
    return region.land().find_spot(thing.record->home.site.spot);
}

/// Round to the side that is away from the plate, and then straight at it.
Decision push_onto(const Thing& block, const Thing& plate, const region::Region& region, Traveller& traveller) {
    constexpr float lined_up = 0.94f;
    const region::vec2 here = region::plan_of(region.hero().body().position);
    const region::vec2 middle = region::plan_of(block.position);
    const region::vec2 way = region::way_between(middle, region::plan_of(plate.position));
    const region::vec2 inward = region::way_between(here, middle);
    const float orbit = block.record->radius + 0.9f;
    const float distance = glm::distance(here, middle);
    if (distance > 2 * orbit) {
        return traveller.toward(region, middle - way * orbit, spot_of_thing(block, region));
    }
    if (glm::dot(inward, way) > lined_up) {
        return {{.move = region.scripts().things().burden() == region::Burden::pushing ? way : inward * 0.5f}};
    }
    const region::vec2 round =
        region::right_hand(inward) * (glm::dot(region::right_hand(inward), way) > 0 ? -1.0f : 1.0f);
    return {{.move = region::way_between(region::vec2(0), round + inward * std::clamp(distance - orbit, -1.0f, 0.5f)) *
                     0.5f}};
}

Decision bring_onto(const Thing& thing, const Thing& plate, const region::Region& region, Traveller& traveller) {
    const region::Things& things = region.scripts().things();
    if (thing.record->use == region::Use::push) {
        return push_onto(thing, plate, region, traveller);
    }
    if (things.carried() != &thing) {
        return traveller.use(region, thing);
    }
    if (things.plate_ahead(region.hero()) == &plate && region.within_reach() == &thing) {
        return {{.interact = true}};
    }
    return traveller.toward(region, region::plan_of(plate.position), spot_of_thing(plate, region));
}

}  // namespace

Decision solve(const region::ScriptDef& script, const region::Region& region, Traveller& traveller) {
    const region::Scripts& scripts = region.scripts();
    const std::span things = scripts.things().all();
    if (scripts.busy(script)) {
        return {};
    }
    for (const region::SolutionStep& step : script.solution) {
        const Thing& thing = thing_called(step.thing, script, things);
        const bool in_place =
            !step.onto.empty() && thing.on && region::answers_to(*things[*thing.on].record, step.onto);
        if (!thing.present || in_place || !scripts.hold(step.when, script)) {
            continue;
        }
        if (const Thing* load = scripts.things().carried(); load != nullptr && load != &thing && !step.onto.empty()) {
            return {{.interact = region.within_reach() == load}};
        }
        if (step.onto.empty()) {
            return traveller.use(region, thing);
        }
        const Thing* plate = free_plate(step.onto, script, things);
        return plate != nullptr ? bring_onto(thing, *plate, region, traveller) : Decision();
    }
    const region::Spot* spot = region.land().find_spot(script.site.spot);
    return traveller.toward(region, spot->at + script.site.offset, spot);
}

std::optional<region::Move> move_lacked(const region::ScriptDef& script, const region::Region& region) {
    std::optional<region::Move> lacked = move_lacked(region.land().find_spot(script.site.spot), region);
    for (const region::SolutionStep& step : script.solution) {
        const Thing& thing = thing_called(step.thing, script, region.scripts().things().all());
        const bool burrows = region::has_move(region::Move::burrow, region.content(), region.progress());
        if (!lacked && thing.record->use == region::Use::hole && !burrows) {
            lacked = region::Move::burrow;
        }
        lacked = lacked ? lacked : move_lacked(spot_of_thing(thing, region), region);
    }
    return lacked;
}

}  // namespace referee
