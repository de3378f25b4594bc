// One owner's subscriptions to the event bus, which end when it does.
#pragma once

#include "engine/core/event_bus.hpp"

namespace core {

/// Listeners usually capture their owner, so holding this also stops the owner from being copied or moved.
class Listeners {
public:
    explicit Listeners(core::EventBus& bus) : bus_(&bus) {}
    Listeners(const Listeners&) = delete;
    Listeners& operator=(const Listeners&) = delete;

    template <class Event>
    void on(std::function<void(const Event&)> listener) {
        subscriptions_.push_back(bus_->subscribe<Event>(std::move(listener)));
    }

private:
    core::EventBus* bus_;
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace core
