#include "present/region/hud/bearings.hpp"

#include "sim/region/story/conditions.hpp"
#include "sim/region/story/goal.hpp"
#include "sim/region/story/whereabouts.hpp"

namespace present {

Whereabouts whereabouts_of(const region::QuestDef& quest, const region::Region& region) {
    const region::RegionDef& here = region.land().record();
    const region::Step* step = current_step(quest, region.progress());
    if (step != nullptr && step->kind == region::StepKind::deed) {
        return {"The Corridor", true};
    }
    // What can be had both here and there is looked for here.
    if (const std::optional<region::Goal> goal = goal_of(quest, region); goal && goal->door == nullptr) {
        return {here.name};
    }
    const region::RegionDef* wanted = region_wanted(quest, region.content(), region.progress());
    return wanted != nullptr ? Whereabouts{wanted->name, wanted->id != here.id} : Whereabouts{};
}

region::vec3 foot_of_goal(const region::Region& region) {
    const std::optional<region::Race>& race = region.scripts().race();
    return race ? race->gates()[race->passed()] : region.land().on_top(region.goal().value());
}

}  // namespace present
