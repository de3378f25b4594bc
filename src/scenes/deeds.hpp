// Retells what Hoppy does in the Corridor as region::Deeds, so that quests can count it and neither set of rules knows
// the other. Hears the run's events and AutopilotChanged. Nothing counts while the autopilot is steering.
#pragma once

#include <string_view>

#include "core/event_bus.hpp"

namespace scenes {

/// Sent as each run begins, and whenever the controls change hands.
struct AutopilotChanged {
    bool on = false;
};

class Deeds {
public:
    explicit Deeds(core::EventBus& bus);
    Deeds(const Deeds&) = delete;
    Deeds& operator=(const Deeds&) = delete;

private:
    void tell(std::string_view name, std::string_view subject = {}) const;

    core::EventBus* bus_;
    bool autopilot_ = false;
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace scenes
