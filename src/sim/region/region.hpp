// One visit to a region, stepped at 60 Hz with no window: controls in, events out. It owns the systems, shows each
// where the others stand, and passes what one returns to those whom it concerns. Metres; hours run from 0 to 24.
#pragma once

#include "sim/region/combat/hero.hpp"
#include "sim/region/combat/monster_system.hpp"
#include "sim/region/people/companion.hpp"
#include "sim/region/people/village.hpp"
#include "sim/region/scripts/scripts.hpp"
#include "sim/region/story/conversation.hpp"
#include "sim/region/story/pickups.hpp"
#include "sim/region/story/story.hpp"

namespace region {

class Region {
public:
    /// Takes up where the story's progress left this land. Both must outlive this. The land is built from
    /// the record `as_it_stands`.
    Region(const Land& land, Story& story, Events& events);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

    /// Hoppy stands still in a conversation or a scene, and monsters wait for it to end. After Departed nothing
    /// happens.
    void step(const Controls& controls, Events& events);

    // What menus do.
    void answer(int choice, Events& events);
    void leave_conversation(Events& events);
    void use(const ItemDef& item, Events& events);
    void buy(const ItemDef& item, Events& events) { story_->buy(item, events); }
    void track(const Id& quest, Events& events) { story_->track(quest, events); }
    void emote(const Id& name, Events& events);
    void skip_scene(Events& events) { scripts_.skip_scene(events); }
    /// To a landmark of any region. Does nothing unless `can_travel_to` it.
    void travel(const Id& landmark, Events& events);

    const Land& land() const { return *land_; }
    const Story& story() const { return *story_; }
    const WorldContent& content() const { return *story_->content; }
    const Progress& progress() const { return *story_->progress; }
    const Hero& hero() const { return hero_; }
    const Village& village() const { return village_; }
    const MonsterSystem& monster_system() const { return monster_system_; }
    const Scripts& scripts() const { return scripts_; }
    const Pickups& pickups() const { return pickups_; }
    const Conversation& conversation() const { return conversation_; }
    const std::optional<Companion>& companion() const { return companion_; }
    float hour() const { return visit_.hour; }

    /// Whom `interact` would speak to. Null if nobody is near enough, or in a fight.
    const Villager* within_earshot() const;
    /// What `interact` would use. Null if someone is `within_earshot`, who comes first.
    const Thing* within_reach() const;
    bool in_fight() const;
    /// Whether the landmark has been found, and Hoppy is not in a fight, a conversation or a scene.
    bool can_travel_to(const Id& landmark) const;
    /// Whether Hoppy is within the spot, and if it has a way, on its top.
    bool is_at(const Spot& spot) const;
    /// As in Departed, once that has happened.
    const std::optional<Id>& departure() const { return departure_; }
    /// Where the tracked objective is, or with none the nearest quest on offer. For another region, the door that leads
    /// there.
    std::optional<vec2> goal() const { return goal_; }

private:
    Positions current_positions() const;
    int wounds() const { return hero_.max_health() - hero_.health(); }
    void step_hero(const Controls& controls, const Positions& positions, Events& events);
    /// Tells the companion of Hoppy's hits, and the story and the pickups of defeats.
    void apply_hits(const std::vector<Hit>& hits, Events& events);
    /// Lets the village and Hoppy follow a change in the conversation.
    void apply_turn(const Conversation::Turn& turn, Events& events);
    void begin_meal(const ItemDef& food, Events& events);
    void use_now(const ItemDef& item, Events& events);
    /// Whether a conversation or a scene is holding everything up.
    bool held_up() const { return conversation_.villager() != nullptr || scripts_.scene() != nullptr; }
    /// Lets the villagers see what Hoppy is doing, and what the events from `first` on tell of.
    void show_villagers(const Controls& controls, std::size_t first, Events& events);

    // In region_travel.cpp.
    /// Goes through any door that has been used, and leaves a land that the story has changed.
    void take_doors(Events& events);
    void go_to(const Id& spot, Events& events);
    void depart(const Id& region, Events& events);
    void wake(Events& events);
    /// Hoppy has been put somewhere else.
    void bring_along(Events& events);
    /// Null for a land that is none of the content's.
    const RegionDef* standing_version() const;

    void talk_or_eat(const Controls& controls, Events& events);
    /// Tells the story of the spots that Hoppy is within, and announces any landmark that is new.
    void explore(Events& events);
    void record_visit();

    const Land* land_;
    Story* story_;
    Visit visit_;  ///< A copy, since saving may replace all that the progress holds.
    Hero hero_;
    Village village_;
    MonsterSystem monster_system_;
    Pickups pickups_;
    Conversation conversation_;
    Scripts scripts_;
    const RegionDef* version_;  ///< The region as it stood when the visit began.
    std::optional<Id> departure_;
    std::optional<Companion> companion_;
    std::optional<vec2> goal_;
};

}  // namespace region
