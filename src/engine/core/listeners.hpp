// The one way to listen to the event bus: an owner's subscriptions, which end when it does. It may outlive the bus, and
// may be destroyed from inside a listener.
#pragma once

#include "engine/core/event_bus.hpp"

namespace core {

/// Listeners usually capture their owner, so holding this also stops the owner from being copied or moved.
class Listeners {
public:
    explicit Listeners(EventBus& bus) : bus_(&bus) {}
    Listeners(const Listeners&) = delete;
    Listeners& operator=(const Listeners&) = delete;

    template <class Event>
    void on(std::function<void(const Event&)> listener) {
        subscriptions_.push_back(bus_->subscribe(typeid(Event), [call = std::move(listener)](const void* event) {
            call(*static_cast<const Event*>(event));
        }));
    }

private:
    EventBus* bus_;
    std::vector<std::shared_ptr<EventBus::Listener>> subscriptions_;
};

}  // namespace core
