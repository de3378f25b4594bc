// One visit to a region, stepped at 60 Hz with no window: controls in, events out. It owns the systems, shows each
// where the others stand, and passes what one returns to those whom it concerns. Metres; hours run from 0 to 24.
#pragma once

#include "sim/region/combat/hero.hpp"
#include "sim/region/combat/monster_system.hpp"
#include "sim/region/people/companion.hpp"
#include "sim/region/people/village.hpp"
#include "sim/region/story/conversation.hpp"
#include "sim/region/story/pickups.hpp"
#include "sim/region/story/story.hpp"

namespace region {

class Region {
public:
    /// Takes up where the story's progress left this land. Both must outlive this.
    Region(const Land& land, Story& story, Events& events);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

    /// Hoppy stands still in a conversation, and monsters wait for it to end.
    void step(const Controls& controls, Events& events);

    // What menus do.
    void answer(int choice, Events& events);
    void leave_conversation(Events& events);
    void use(const ItemDef& item, Events& events);
    void buy(const ItemDef& item, Events& events) { story_->buy(item, events); }
    void track(const Id& quest, Events& events) { story_->track(quest, events); }
    void emote(const Id& name, Events& events);

    const Land& land() const { return *land_; }
    const Story& story() const { return *story_; }
    const WorldContent& content() const { return *story_->content; }
    const Progress& progress() const { return *story_->progress; }
    const Hero& hero() const { return hero_; }
    const Village& village() const { return village_; }
    const MonsterSystem& monster_system() const { return monster_system_; }
    const Pickups& pickups() const { return pickups_; }
    const Conversation& conversation() const { return conversation_; }
    const std::optional<Companion>& companion() const { return companion_; }
    float hour() const { return visit_.hour; }

    /// Whom `interact` would speak to. Null if nobody is near enough, or in a fight.
    const Villager* within_earshot() const;
    bool in_fight() const;
    /// Where the tracked objective is, or with none the nearest quest on offer. Empty if that is not in this region.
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
    std::optional<Companion> companion_;
    std::optional<vec2> goal_;
};

}  // namespace region
