// The companion, who follows Hoppy, shows the way and joins in fights. Appends Remarked and CompanionBit. Metres.
#pragma once

#include "sim/region/events.hpp"
#include "sim/region/people/walker.hpp"
#include "sim/region/positions.hpp"

namespace region {

class Companion {
public:
    enum class Mood : std::uint8_t { resting, following, leading, waiting, fighting };

    Companion(const Land& land, vec2 beside);

    /// `asked` starts it leading toward the goal, or calls it back. Returns its bite, if one lands now.
    std::optional<Blow> step(const Positions& positions, bool asked, Events& events);
    /// Hoppy has hurt a monster, so it may bite again.
    void earn_bite() { bite_earned_ = true; }
    /// Beside Hoppy, who has been put there.
    void put_beside(vec2 place, float yaw);
    /// Hoppy has gone in too deep.
    void call_ashore(Events& events) { say_one_of(&CompanionLines::floundering, events); }

    const physics::CharacterState& body() const { return walker_.body(); }
    Mood mood() const { return mood_; }
    std::optional<vec3> look_at() const { return look_at_; }
    /// 0..1 through a lunge, which bites half way; 0 when there is none.
    float lunge() const;

private:
    void take_request(const Positions& positions, Events& events);
    void follow(const Positions& positions);
    void lead(const Positions& positions, Events& events);
    /// Takes the foe's flank, and lunges when a bite has been earned.
    std::optional<Blow> attack_foe(const Foe& foe, const Positions& positions);
    /// Takes the lines by turns.
    void say_one_of(std::vector<std::string> CompanionLines::* occasion, Events& events);

    const Land* land_;
    Walker walker_;
    Mood mood_ = Mood::resting;
    std::optional<vec3> look_at_;
    std::vector<Neighbour> crowd_;
    bool guiding_ = false;  ///< Outlasts a fight on the way.
    core::Ticks waited_ = 0;
    core::Ticks lunging_ = 0;  ///< Since the lunge began.
    core::Ticks bite_rest_ = 0;
    bool bite_earned_ = true;  ///< It opens a fight, and after that bites only to follow up one of Hoppy's hits.
    std::size_t lines_said_ = 0;
};

}  // namespace region
