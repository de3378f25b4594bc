#include "sim/region/people/sights.hpp"

#include "sim/region/region.hpp"

namespace region {

std::vector<Sight> sights_of(const Region& region, const Controls& controls, std::span<const Event> events) {
    std::vector<Sight> sights;
    const auto add = [&](Sight sight, bool seen) {
        if (seen) {
            sights.push_back(sight);
        }
    };
    for (const Event& event : events) {
        const auto* judged = std::get_if<PuzzleJudged>(&event);
        const auto* raced = std::get_if<RaceEnded>(&event);
        const auto* changed = std::get_if<MotionChanged>(&event);
        add(Sight::success,
            (judged != nullptr && judged->success) || (raced != nullptr && raced->result == RaceResult::won));
        add(Sight::victory, std::holds_alternative<MonsterDefeated>(event));
        add(Sight::swing, std::holds_alternative<HeroSwung>(event) && !region.in_fight());
        add(Sight::burrow, changed != nullptr && changed->from == Motion::burrowing);
    }
    const Motion motion = region.hero().motion();
    add(Sight::glide, motion == Motion::gliding);
    add(Sight::swim, motion == Motion::swimming);
    add(Sight::climb, motion == Motion::climbing);
    add(Sight::ride, motion == Motion::riding);
    add(Sight::carry, region.scripts().things().burden() == Burden::carrying);
    add(Sight::push, region.scripts().things().burden() == Burden::pushing);
    add(Sight::passing, motion == Motion::on_foot);
    add(Sight::sprint, motion == Motion::on_foot && controls.sprint && controls.move != vec2(0));
    return sights;
}

}  // namespace region
