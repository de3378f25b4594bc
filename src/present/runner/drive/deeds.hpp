// Tells the story what Hoppy does in the Corridor, as region::Deeds, so that quests can count it and neither set of
// rules knows the other. Hears the run's events, Dodge, Feat and Credit; sends the story's events.
#pragma once

#include <string_view>

#include "engine/core/listeners.hpp"
#include "sim/region/story/story.hpp"
#include "sim/runner/vocabulary.hpp"

namespace present {

/// Sent as each run begins, and whenever the controls change hands. No credit is given for practice, for a replay, on a
/// track, or while the autopilot is steering.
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
    /// Both must outlive this.
    Deeds(region::Story& story, core::EventBus& bus);

private:
    void tell(std::string_view name, std::string_view subject = {}, int amount = 1) const;
    void hear(runner::Action action) const;
    void listen_to_ship_it();

    region::Story* story_;
    core::EventBus* bus_;
    bool credited_ = true;
    core::Listeners listeners_;
};

}  // namespace present
