// Retells what Hoppy does in the Corridor as region::Deeds, so that quests can count it and neither set of rules knows
// the other. Hears the run's events, Dodge, Feat and Credit.
#pragma once

#include <string_view>

#include "engine/core/event_bus.hpp"
#include "sim/runner/vocabulary.hpp"

namespace present {

/// Sent as each run begins, and whenever the controls change hands. No credit is given for practice, for a replay, or
/// while the autopilot is steering.
struct Credit {
    bool given = true;
};

/// A deed that none of the rules' events tells of.
struct Feat {
    std::string_view name;
    int amount = 1;
};

class Deeds {
public:
    explicit Deeds(core::EventBus& bus);
    Deeds(const Deeds&) = delete;
    Deeds& operator=(const Deeds&) = delete;

private:
    void tell(std::string_view name, std::string_view subject = {}, int amount = 1) const;
    void hear(runner::Action action) const;

    core::EventBus* bus_;
    bool credited_ = true;
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace present
