#include "engine/core/event_bus.hpp"

namespace core {

std::shared_ptr<EventBus::Listener> EventBus::subscribe(std::type_index type, Listener listener) {
    auto& listeners = listeners_[type];
    std::erase_if(listeners, [](const auto& entry) { return entry.expired(); });
    auto owned = std::make_shared<Listener>(std::move(listener));
    listeners.push_back(owned);
    return owned;
}

void EventBus::deliver(std::type_index type, const void* event) {
    const auto found = listeners_.find(type);
    if (found == listeners_.end()) {
        return;
    }
    // A copy, because a listener may subscribe another.
    const auto listeners = found->second;
    for (const auto& entry : listeners) {
        if (const auto listener = entry.lock()) {
            (*listener)(event);
        }
    }
}

}  // namespace core
