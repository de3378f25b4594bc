#include "present/runner/drive/deeds.hpp"

#include "sim/referee/coaching/near_miss.hpp"
#include "sim/region/events.hpp"
#include "sim/region/records/deeds.hpp"
#include "sim/runner/events.hpp"

namespace present {

Deeds::Deeds(core::EventBus& bus) : bus_(&bus) {
    namespace deed = region::deed;
    subscriptions_ = {
        bus.subscribe<Credit>([this](const Credit& credit) { credited_ = credit.given; }),
        bus.subscribe<Feat>([this](const Feat& feat) { tell(feat.name, {}, feat.amount); }),
        bus.subscribe<referee::Dodge>([this](const referee::Dodge& dodge) {
            tell(deed::dodged, dodge.shape->kind);
            tell(deed::near_miss, dodge.shape->kind, dodge.near_miss ? 1 : 0);
        }),
        bus.subscribe<runner::PlayerAction>([this](const auto& event) { hear(event.action); }),
        bus.subscribe<runner::ToolCollected>(
            [this](const auto& tool) { tell(deed::tool_used, tool.kind, tool.damage > 0 ? 1 : 0); }),
        bus.subscribe<runner::DamageBlocked>([this](const auto& hit) {
            tell(deed::smashed, {}, hit.reason == runner::Block::lgtm || hit.reason == runner::Block::nitro ? 1 : 0);
        }),
        bus.subscribe<runner::HazardCleared>([this](const auto& hazard) { tell(deed::fixed, hazard.kind); }),
        bus.subscribe<runner::PursuitRecovered>([this](const auto&) { tell(deed::escaped); }),
        bus.subscribe<runner::PowerUpCollected>(
            [this](const auto& pickup) { tell(deed::power_up, runner::name_of(pickup.kind)); }),
        bus.subscribe<runner::BossDefeated>([this](const auto& boss) { tell(deed::boss_defeated, boss.kind); }),
        bus.subscribe<runner::StageCleared>([this](const auto&) { tell(deed::stage_cleared); }),
    };
}

void Deeds::hear(runner::Action action) const {
    using enum runner::Action;
    if (action == jump || action == super_jump) {
        tell(region::deed::jump);
    } else if (action == roll) {
        tell(region::deed::roll);
    } else if (action == lane_left || action == lane_right) {
        tell(region::deed::lane_change);
    }
}

void Deeds::tell(std::string_view name, std::string_view subject, int amount) const {
    if (credited_ && amount > 0) {
        bus_->publish(region::Deed{region::Id(name), region::Id(subject), amount});
    }
}

}  // namespace present
