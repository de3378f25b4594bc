// Typed notifications between systems that do not know each other. `game` owns the bus; scenes publish the rules'
// events on it, and the HUD, effects and trace only listen. Delivery is immediate, in order of subscription.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <typeindex>
#include <utility>
#include <variant>
#include <vector>

namespace core {

/// Keeps one listener alive. It may outlive the bus, and may be dropped from inside a listener.
using Subscription = std::shared_ptr<void>;

class EventBus {
public:
    template <class Event>
    [[nodiscard]] Subscription subscribe(std::function<void(const Event&)> listener) {
        return add(typeid(Event),
                   [heard = std::move(listener)](const void* event) { heard(*static_cast<const Event*>(event)); });
    }

    /// A listener added during delivery hears only later events.
    template <class Event>
    void publish(const Event& event) {
        deliver(typeid(Event), &event);
    }

    /// Reaches the listeners of the whole variant, then those of the alternative that it holds.
    template <class... Events>
    void publish(const std::variant<Events...>& event) {
        deliver(typeid(event), &event);
        std::visit([this](const auto& held) { this->publish(held); }, event);
    }

private:
    using Listener = std::function<void(const void*)>;

    Subscription add(std::type_index type, Listener listener);
    void deliver(std::type_index type, const void* event);

    std::map<std::type_index, std::vector<std::weak_ptr<Listener>>> listeners_;
};

}  // namespace core
