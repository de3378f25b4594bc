// The villagers of a region, walking their routines, answering emotes and noticing what Hoppy does. Appends Remarked.
// Metres.
#pragma once

#include <map>

#include "sim/region/events.hpp"
#include "sim/region/people/routine.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/progress.hpp"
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
    Village(const WorldContent& content, const Land& land, float hour);

    void step(const Positions& positions, Events& events);
    /// Those near Hoppy will answer it, by turns.
    void notice_emote(const Id& emote);
    /// The nearest who has something fresh to say about it does so, unless someone has only just spoken.
    void notice(Sight sight, const Progress& progress, Events& events);
    /// That villager stops and faces Hoppy, and any other goes on. Empty for nobody.
    void set_talking(const Id& villager);
    /// Played by whoever is talking.
    void act_out(const Id& emote);

    /// Always the same people in the same order.
    std::span<const Villager> villagers() const { return villagers_; }

private:
    /// What is not shown of a villager.
    struct Mind {
        Routine routine;
        Id heard;                      ///< Hoppy's emote, while its answer is awaited.
        core::Ticks answer_delay = 0;  ///< Until that answer.
        core::Ticks attention = 0;     ///< For which they stop and face Hoppy.
    };

    void step_villager(Villager& villager, Mind& mind, float hour, Events& events);

    const WorldContent* content_;
    core::Ticks ticks_ = 0;
    core::Ticks quiet_until_ = 0;
    std::map<const Notice*, core::Ticks> stale_until_;
    std::vector<Villager> villagers_;
    std::vector<Mind> minds_;  ///< In the same order.
    std::optional<vec3> hero_;
    std::vector<Neighbour> crowd_;  ///< Of whoever is being stepped.
};

}  // namespace region
