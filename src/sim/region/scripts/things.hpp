// The things of a region's scripts, and how Hoppy carries, pushes, rides and goes through them. It knows nothing of
// triggers: it lists what has happened for Scripts, which owns it. Appends ThingHandled and Narrated. Metres and ticks.
#pragma once

#include <functional>

#include "sim/region/combat/hero.hpp"
#include "sim/region/scripts/thing.hpp"

namespace region {

/// A cause, for triggers to answer.
struct Happening {
    Cause cause = Cause::use;
    int thing = 0;
    std::optional<int> plate;
};

class Things {
public:
    /// All but `hero` must outlive this. Hoppy, who stands there, has not entered what is round that place.
    Things(const WorldContent& content, const Progress& progress, const Land& land, vec3 hero);

    /// Before Hoppy's step. Nothing is pushed of a script that is `busy`.
    void step(Hero& hero, const Controls& controls, const std::function<bool(const Thing&)>& busy, Events& events);
    /// After it.
    void follow(const Hero& hero, Events& events);
    /// Adds what Hoppy's step must allow for.
    void describe(Positions& positions) const;
    /// The thing is `within_reach`, or a bell that has been struck.
    void use(int index, Hero& hero, Events& events);
    /// Hoppy has been put there, with empty hands.
    void start_afresh(vec3 hero, Events& events);

    /// The nearest that can be used from there, favouring what is faced, or else what is being carried.
    const Thing* within_reach(const Hero& hero) const;
    /// Whether using it would do more than show a refusal.
    bool allows(const Thing& thing) const;
    std::span<const Thing> all() const { return things_; }
    const Thing* carried() const { return carried_ ? &things_[*carried_] : nullptr; }
    const Thing* ridden() const { return ridden_ ? &things_[*ridden_] : nullptr; }
    Burden burden() const;
    /// The free plate that what is carried would be set down on.
    const Thing* plate_ahead(const Hero& hero) const;

    // For effects.
    Thing& operator[](int index) { return things_[index]; }
    /// To how it began.
    void reset(Thing& thing);

    std::vector<Happening> take_happenings() { return std::exchange(happenings_, {}); }
    /// The door that Hoppy has gone through, if any.
    const ThingDef* take_door() { return std::exchange(door_, nullptr); }

private:
    static void tell(const Thing& thing, Handling how, Events& events);
    bool is_there(const Thing& thing) const;
    /// The nearest of the thing's own script that is free and within `range` of the place.
    const Thing* plate_near(const Thing& thing, vec3 place, float range) const;
    void put_on(Thing& thing, const Thing& plate, Events& events);
    void take_off_plate(Thing& thing);
    void send_home(Thing& thing, Events& events);
    void set_down(const Hero& hero, Events& events);
    void board(Thing& thing);
    void steer_ride(Hero& hero, const Controls& controls, Events& events);
    /// One tick along the places ahead of it.
    void travel(Thing& thing) const;
    /// Says whether Hoppy is leaning on it.
    bool push(Thing& thing, const Hero& hero, vec2 stick, Events& events);
    bool has_room(const Thing& thing, vec2 place) const;

    const WorldContent* content_;
    const Progress* progress_;
    const Land* land_;
    std::vector<Thing> things_;
    std::optional<int> carried_;
    std::optional<int> ridden_;
    bool pushing_ = false;
    std::vector<Happening> happenings_;
    const ThingDef* door_ = nullptr;
};

}  // namespace region
