#include "sim/referee/quest/decision.hpp"

namespace referee {

void work_menus(const Decision& decision, region::Region& region, region::Events& events) {
    if (decision.answer) {
        region.answer(*decision.answer, events);
    }
    if (decision.leave) {
        region.leave_conversation(events);
    }
    if (decision.skip_scene) {
        region.skip_scene(events);
    }
    if (!decision.travel.empty()) {
        region.travel(decision.travel, events);
    }
    if (decision.buy != nullptr) {
        region.buy(*decision.buy, events);
    }
}

}  // namespace referee
