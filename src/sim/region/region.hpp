// One visit to a region: its systems, stepped at 60 Hz with no window. They are joined by the EventBus alone; this
// class shows each where the others stand and passes on the player's wishes. Sends RegionEntered, SpotReached,
// LandmarkFound, Emoted and Progressed. Metres; hours run from 0 to 24.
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
    /// Takes up where the story's progress left this land. All three must outlive this.
    Region(const Land& land, Story& story, core::EventBus& bus);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

    /// Hoppy stands still in a conversation, and monsters wait for it to end.
    void step(const Controls& controls);

    // What menus do.
    void answer(int choice) { conversation_.answer(choice); }
    void leave_conversation() { conversation_.leave(); }
    void use(const ItemDef& item);
    void emote(const Id& name);

    const Land& land() const { return *land_; }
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
    Positions sightings() const;
    int wounds() const { return hero_.max_health() - hero_.health(); }
    void act_on(const Controls& controls);
    /// Announces the spots that Hoppy is within, and any landmark that is new.
    void explore();
    void remember();

    const Land* land_;
    Story* story_;
    core::EventBus* bus_;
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
