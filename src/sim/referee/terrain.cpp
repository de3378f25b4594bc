#include "sim/referee/terrain.hpp"

#include <limits>
#include <utility>

namespace referee {

Terrain::Terrain(std::vector<runner::Footing> by_tick)
    : by_tick_(std::move(by_tick)), steady_until_(by_tick_.size(), std::numeric_limits<core::Ticks>::max()) {
    for (auto tick = static_cast<core::Ticks>(by_tick_.size()) - 2; tick >= 0; --tick) {
        steady_until_[tick] = by_tick_[tick] == by_tick_[tick + 1] ? steady_until_[tick + 1] : tick;
    }
}

}  // namespace referee
