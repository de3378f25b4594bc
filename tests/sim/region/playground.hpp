// A level land with one of everything that the moves and the scripts need, and a visit to it. Metres and ticks.
#pragma once

#include <gmock/gmock.h>

#include "sim/region/events_of.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/region.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {

/// The start is at the origin. A crag 10 m high and 3 m in radius stands on (0, -20), and one that cannot be climbed on
/// (-20, 0). A pond of radius 16 on (32, 0) has an island in the middle.
inline RegionDef playground_record() {
    const auto column = [](bool climb) {
        return std::make_shared<const PropDef>(
            PropDef{.solids = {{.half = {3, 3}, .height = 10, .round = true, .climb = climb}}});
    };
    return {
        .id = "playground",
        .size = 160,
        .roughness = 0,
        .start = "lawn",
        .companion = "Dog",
        .ponds = {{.at = {32, 0}, .radii = {16, 16}, .depth = 3, .islands = {{{32, 0}, 4}}}},
        .props = {{.kind = PropKind::made, .at = {0, -20}, .made = column(true)},
                  {.kind = PropKind::made, .at = {-20, 0}, .made = column(false)}},
        .spots = {{.id = "lawn", .name = "The Lawn"},
                  {.id = "corner", .at = {-40, 40}, .name = "The Corner"},
                  {.id = "crag", .at = {0, -20}, .radius = 3, .name = "The Crag", .way = Way{WayKind::climb, "lawn"}},
                  {.id = "isle", .at = {32, 0}, .radius = 2, .way = Way{WayKind::swim, "lawn"}},
                  {.id = "pillar", .at = {-20, 0}, .radius = 3, .way = Way{WayKind::burrow, "lawn"}}}};
}

struct Playground : testing::Test {
    static const Land& land() {
        static const RegionDef record = playground_record();
        static const Land built(record);
        return built;
    }

    static Waypoint beside_lawn(vec2 offset, float lift = 0) { return {{"lawn", offset}, lift}; }

    void grant(Move move) {
        content.quests["lessons"].id = "lessons";
        content.quests["lessons"].steps = {{.id = "learn"}};
        content.quests["lessons"].reward.moves.push_back(move);
        progress.quests["lessons"].done = true;
    }

    void arrive(vec2 place = vec2(0), float yaw = 0) {
        progress.visits["playground"] = {.at = place, .yaw = yaw};
        visit.emplace(land(), story, events);
        play(1);
    }

    void play(core::Ticks ticks, const Controls& controls = {}) {
        for (; ticks > 0; --ticks) {
            visit->step(controls, events);
        }
    }

    /// False if it has not come about within half a minute.
    bool play_until(const std::function<bool()>& reached, const Controls& controls = {}) {
        for (core::Ticks left = core::to_ticks(30); left > 0 && !reached(); --left) {
            play(1, controls);
        }
        return reached();
    }

    bool play_until(Motion wanted, const Controls& controls = {}) {
        return play_until([&] { return motion() == wanted; }, controls);
    }

    void walk_to(vec2 place) {
        for (core::Ticks left = core::to_ticks(20); left > 0 && glm::distance(plan_of(feet()), place) > 0.15f; --left) {
            play(1, {.move = way_between(plan_of(feet()), place) * 0.5f});
        }
        play(10);
    }

    void press_use() {
        play(1, {.interact = true});
        play(2);
    }

    vec3 feet() const { return visit->hero().body().position; }
    Motion motion() const { return visit->hero().motion(); }
    ScriptDef& script() { return content.scripts.at("game"); }
    const Thing& thing(int index) const { return visit->scripts().things().all()[index]; }

    WorldContent content{.regions = {{"playground", playground_record()}},
                         .scripts = {{"game", {.id = "game", .site = {"lawn"}}}}};
    Progress progress;
    Events events;
    Story story{content, progress};
    std::optional<Region> visit;
};

}  // namespace region
