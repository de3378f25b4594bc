// The villagers of a region, walking their routines. Hears ConversationStarted, LineSpoken, ConversationEnded and
// Emoted; sends Remarked. Metres.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/events.hpp"
#include "sim/region/people/routine.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

struct Villager {
    const VillagerDef* record = nullptr;
    physics::CharacterState body;
    std::optional<vec3> look_at;
    Id emote;              ///< The last that was begun.
    int emotes_begun = 0;  ///< A view starts `emote` when this changes.
    bool talking = false;
};

class Village {
public:
    /// Each begins where the routine has them at `hour`.
    Village(const WorldContent& content, const Land& land, core::EventBus& bus, float hour);
    Village(const Village&) = delete;
    Village& operator=(const Village&) = delete;

    void step(const Positions& seen);

    /// Always the same people in the same order.
    std::span<const Villager> villagers() const { return villagers_; }

private:
    /// What is not shown of a villager.
    struct Mind {
        Routine routine;
        Id heard;                   ///< Hoppy's emote, while its answer is awaited.
        core::Ticks beat = 0;       ///< Until that answer.
        core::Ticks attention = 0;  ///< For which they stop and face Hoppy.
    };

    void live(Villager& villager, Mind& mind, float hour);
    void hear(const Emoted& emoted);
    void answer(Villager& villager, const Id& emote);
    void set_talking(const Id& villager, bool talking);
    void act_out(const LineSpoken& line);

    core::EventBus* bus_;
    std::vector<Villager> villagers_;
    std::vector<Mind> minds_;  ///< In the same order.
    std::optional<vec3> hero_;
    std::vector<Neighbour> crowd_;  ///< Of whoever is being stepped.
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace region
