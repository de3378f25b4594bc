// The timing of gifts, deliveries, rare finds and new moves, which are acted out one after another. The views of Hoppy
// and of the villagers each keep one, and agree because they hear the same events: SatchelChanged, PickedUp and
// MoveGranted. Seconds.
#pragma once

#include <deque>

#include "engine/core/listeners.hpp"
#include "present/region/region_frame.hpp"

namespace present {

struct Handover {
    enum class Kind : std::uint8_t { gift, delivery, find, new_move };

    Kind kind = Kind::gift;
    const region::ItemDef* item = nullptr;  ///< Null for a new move.
    const region::VillagerDef* villager = nullptr;
    region::Move move = region::Move::glide;
    float age = 0;

    float length() const;
    /// Eases in as it begins, and out as it ends. This and the rest run from 0 to 1.
    float presence() const;
    /// From the giver's hands to the taker's.
    float passed() const;
    /// From Hoppy's paws to overhead.
    float raised() const;
    /// How far the villager's arms are held out.
    float offered() const;
};

class Handovers {
public:
    /// The frame must outlive this.
    Handovers(const RegionFrame& frame, core::EventBus& bus);

    void update(float seconds);
    /// Null if nothing is being acted out.
    const Handover* current() const { return queue_.empty() ? nullptr : &queue_.front(); }
    /// How far that villager's arms are held out, 0..1.
    float offered_by(const region::VillagerDef& villager) const;

private:
    void on(const region::SatchelChanged& changed);
    void add(const Handover& handover);

    const RegionFrame* frame_;
    std::deque<Handover> queue_;
    bool picking_up_ = false;  ///< The next change to the satchel is what was picked up.
    core::Listeners listeners_;
};

}  // namespace present
