// The four-legged friend who follows Hoppy, shows the way and joins in fights. Hears LandmarkFound, MonsterHurt and
// HeroWoke; sends Remarked and CompanionBit. Metres.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/events.hpp"
#include "sim/region/people/walker.hpp"
#include "sim/region/positions.hpp"

namespace region {

class Companion {
public:
    enum class Mood : std::uint8_t { resting, following, leading, waiting, fighting };

    Companion(const Land& land, core::EventBus& bus, vec2 beside);
    Companion(const Companion&) = delete;
    Companion& operator=(const Companion&) = delete;

    /// `asked` starts it leading toward the goal, or calls it back.
    void step(const Positions& seen, bool asked);

    const physics::CharacterState& body() const { return walker_.body(); }
    Mood mood() const { return mood_; }
    std::optional<vec3> look_at() const { return look_at_; }
    /// 0..1 through a lunge, which bites half way; 0 when there is none.
    float lunge() const;

private:
    void take_request(const Positions& seen);
    void follow(const Positions& seen);
    void lead(const Positions& seen);
    void finish_leading(const Positions& seen);
    /// Takes the foe's flank, and lunges when a bite has been earned.
    void harry(const Foe& foe, const Positions& seen);
    void snap_at(const Foe& foe);
    void remark_on(const LandmarkFound& found);
    void wake_at_start();
    void say(std::string_view text);
    /// Takes the lines by turns.
    void say_one_of(std::span<const std::string_view> lines);

    const Land* land_;
    core::EventBus* bus_;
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
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace region
