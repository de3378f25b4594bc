#include "present/runner/drive/deeds.hpp"

#include "sim/referee/coaching/near_miss.hpp"
#include "sim/region/records/deeds.hpp"
#include "sim/runner/events.hpp"

namespace present {

Deeds::Deeds(region::Story& story, core::EventBus& bus) : story_(&story), bus_(&bus), listeners_(bus) {
    namespace deed = region::deed;
    listeners_.on<Credit>([this](const Credit& credit) { credited_ = credit.given; });
    listeners_.on<Feat>([this](const Feat& feat) { tell(feat.name, {}, feat.amount); });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        tell(deed::dodged, dodge.shape->kind);
        tell(deed::near_miss, dodge.shape->kind, dodge.near_miss ? 1 : 0);
    });
    listeners_.on<runner::PlayerAction>([this](const auto& event) { hear(event.action); });
    listeners_.on<runner::ToolCollected>(
        [this](const auto& tool) { tell(deed::tool_used, tool.kind, tool.damage > 0 ? 1 : 0); });
    listeners_.on<runner::DamageBlocked>([this](const auto& hit) {
        tell(deed::smashed, {}, hit.reason == runner::Block::lgtm || hit.reason == runner::Block::nitro ? 1 : 0);
    });
    listeners_.on<runner::HazardCleared>([this](const auto& hazard) { tell(deed::fixed, hazard.kind); });
    listeners_.on<runner::PursuitRecovered>([this](const auto&) { tell(deed::escaped); });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& pickup) { tell(deed::power_up, core::name_of(pickup.kind)); });
    listeners_.on<runner::BossDefeated>([this](const auto& boss) { tell(deed::boss_defeated, boss.kind); });
    listeners_.on<runner::StageCleared>([this](const auto&) { tell(deed::stage_cleared); });
    listen_to_ship_it();
}

void Deeds::listen_to_ship_it() {
    namespace deed = region::deed;
    listeners_.on<runner::CommitCollected>([this](const auto&) { tell(deed::commit); });
    listeners_.on<runner::Pushed>([this](const runner::Pushed& push) {
        if (push.commits > 0) {
            tell(deed::push);
            tell(deed::commit_pushed, {}, push.commits);
            tell(deed::big_push, {}, push.multiplier >= deed::big_push_multiplier ? 1 : 0);
        }
    });
    listeners_.on<runner::TrailCompleted>([this](const auto&) { tell(deed::whole_trail); });
    listeners_.on<runner::BoltLanded>(
        [this](const auto& bolt) { tell(deed::weak_point, {}, bolt.streak > 0 ? 1 : 0); });
    listeners_.on<runner::SetPieceEnded>([this](const auto&) { tell(deed::set_piece); });
    listeners_.on<runner::ForkTaken>([this](const auto&) { tell(deed::fork); });
    listeners_.on<runner::Shipped>([this](const auto&) { tell(deed::shipped); });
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
        region::Events events;
        story_->count({region::Id(name), region::Id(subject), amount}, events);
        bus_->publish_all(events);
    }
}

}  // namespace present
