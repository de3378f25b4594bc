// What will be underfoot in Ship It, tick by tick: the decks and the set piece restated in time. Tick 1 is the next
// step.
#pragma once

#include <vector>

#include "engine/core/ticks.hpp"
#include "sim/runner/rulebook/handling.hpp"

namespace referee {

class Terrain {
public:
    /// `by_tick` starts at tick 0, and its last entry holds for ever. It must not be empty.
    explicit Terrain(std::vector<runner::Footing> by_tick);

    const runner::Footing& at(core::Ticks tick) const { return by_tick_[index_of(tick)]; }
    /// The last tick up to which it stays as it is on `tick`.
    core::Ticks steady_until(core::Ticks tick) const { return steady_until_[index_of(tick)]; }

private:
    std::size_t index_of(core::Ticks tick) const { return std::min<std::size_t>(tick, by_tick_.size() - 1); }

    std::vector<runner::Footing> by_tick_;
    std::vector<core::Ticks> steady_until_;
};

}  // namespace referee
