#include "sim/referee/wall_choices.hpp"

#include <algorithm>

namespace referee {

WallChoices wall_choices(const runner::Tuning& tuning, const Stance& start, const Course& course) {
    constexpr Ticks shortest_wall = core::to_ticks(0.4);
    WallChoices choices;
    const Terrain* terrain = start.envelope.terrain;
    if (terrain == nullptr || course.empty() || course.room() == 0) {
        return choices;
    }
    const Ticks last_arrival = (course.end() - 1)->when.first;
    for (Ticks tick = start.next_press + tuning.lane_change_time.ticks; tick < last_arrival && choices.room() > 0;
         ++tick) {
        bool begins = std::ranges::any_of(course, [tick](const Mark& mark) {
            return mark.when.first == tick && mark.when.last - tick >= shortest_wall;
        });
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            begins = begins || (terrain->at(tick - 1).height[lane] == 0 && terrain->at(tick).height[lane] > 0);
        }
        for (int lane = 0; begins && lane < runner::lane_count; ++lane) {
            choices.push_back(lane_mark(tuning, lane, tick));
        }
        tick += begins ? shortest_wall : 0;
    }
    return choices;
}

}  // namespace referee
