#include "present/region/moves/handovers.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"

namespace present {

float Handover::length() const {
    return kind == Kind::find ? 1.1f : 1.6f;
}

float Handover::presence() const {
    return anim::eased(age, 0, 0.2f) - anim::eased(age, length() - 0.2f, length());
}

float Handover::passed() const {
    return villager != nullptr ? anim::eased(age, 0.38f, 0.72f) : 1;
}

float Handover::raised() const {
    if (kind == Kind::delivery) {
        return 0;
    }
    return kind == Kind::gift ? anim::eased(age, 0.7f, 0.92f) : anim::eased(age, 0, 0.28f);
}

float Handover::offered() const {
    return kind == Kind::gift ? anim::eased(age, 0, 0.2f) - anim::eased(age, 0.65f, 1)
                              : anim::eased(age, 0.25f, 0.55f) - anim::eased(age, length() - 0.35f, length());
}

Handovers::Handovers(const RegionFrame& frame, core::EventBus& bus) : frame_(&frame), listeners_(bus) {
    listeners_.on<region::PickedUp>([this](const auto&) { picking_up_ = true; });
    listeners_.on<region::SatchelChanged>([this](const auto& changed) { on(changed); });
    listeners_.on<region::MoveGranted>(
        [this](const auto& granted) { add({.kind = Handover::Kind::new_move, .move = granted.move}); });
}

void Handovers::on(const region::SatchelChanged& changed) {
    using Kind = Handover::Kind;
    const bool picked_up = std::exchange(picking_up_, false);
    const auto found = frame_->region->content().items.find(changed.item);
    if (found == frame_->region->content().items.end()) {
        return;
    }
    const region::ItemDef& item = found->second;
    if (const region::VillagerDef* villager = frame_->region->conversation().villager(); villager != nullptr) {
        add({changed.change > 0 ? Kind::gift : Kind::delivery, &item, villager});
    } else if (picked_up && item.kind != region::ItemKind::food && !item.caches.empty()) {
        add({Kind::find, &item});
    }
}

/// A long list of presents would go on after the talk was over, but a new move is never left out.
void Handovers::add(const Handover& handover) {
    constexpr std::size_t longest_queue = 3;
    if (queue_.size() < longest_queue || handover.kind == Handover::Kind::new_move) {
        queue_.push_back(handover);
    }
}

void Handovers::update(float seconds) {
    picking_up_ = false;
    if (queue_.empty()) {
        return;
    }
    queue_.front().age += seconds;
    if (queue_.front().age >= queue_.front().length()) {
        queue_.pop_front();
    }
}

float Handovers::offered_by(const region::VillagerDef& villager) const {
    return current() != nullptr && current()->villager == &villager ? current()->offered() : 0;
}

}  // namespace present
