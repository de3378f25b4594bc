#include "scenes/deeds.hpp"

#include "region/almanac/deeds.hpp"
#include "region/events.hpp"
#include "runner/events.hpp"

namespace scenes {

Deeds::Deeds(core::EventBus& bus) : bus_(&bus) {
    namespace deed = region::deed;
    subscriptions_ = {
        bus.subscribe<AutopilotChanged>([this](const auto& autopilot) { autopilot_ = autopilot.on; }),
        bus.subscribe<runner::PlayerAction>([this](const auto& event) {
            if (event.action == runner::Action::jump || event.action == runner::Action::super_jump) {
                tell(deed::jump);
            } else if (event.action == runner::Action::roll) {
                tell(deed::roll);
            }
        }),
        bus.subscribe<runner::ToolCollected>([this](const auto& tool) {
            if (tool.damage > 0) {
                tell(deed::tool_used, tool.kind);
            }
        }),
        bus.subscribe<runner::PowerUpCollected>(
            [this](const auto& pickup) { tell(deed::power_up, runner::name_of(pickup.kind)); }),
        bus.subscribe<runner::BossDefeated>([this](const auto& boss) { tell(deed::boss_defeated, boss.kind); }),
        bus.subscribe<runner::StageCleared>([this](const auto&) { tell(deed::stage_cleared); }),
    };
}

void Deeds::tell(std::string_view name, std::string_view subject) const {
    if (!autopilot_) {
        bus_->publish(region::Deed{region::Id(name), region::Id(subject)});
    }
}

}  // namespace scenes
