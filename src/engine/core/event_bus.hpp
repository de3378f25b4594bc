// Typed notifications between parts of the game that do not know each other. Drivers publish the rules' events on it,
// and the HUD, effects, sound and trace listen through core::Listeners. Delivery is immediate, in order of
// subscription.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <typeindex>
#include <utility>
#include <variant>
#include <vector>

namespace core {

class EventBus {
public:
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

    template <class Event>
    void publish_all(const std::vector<Event>& events) {
        for (const Event& event : events) {
            publish(event);
        }
    }

private:
    friend class Listeners;
    using Listener = std::function<void(const void*)>;

    /// The listener is called for as long as the result is kept.
    std::shared_ptr<Listener> subscribe(std::type_index type, Listener listener);
    void deliver(std::type_index type, const void* event);

    std::map<std::type_index, std::vector<std::weak_ptr<Listener>>> listeners_;
};

}  // namespace core
