// Where Hoppy has been over the last few ticks. A near miss is a hazard that would have hit that earlier body: one
// that Hoppy would not have dodged by moving so much later.
#pragma once

#include <algorithm>
#include <array>

#include "engine/core/ticks.hpp"
#include "sim/runner/geometry.hpp"

namespace runner {

class Hindsight {
public:
    static constexpr core::Ticks reach = 15;

    /// Call once a tick.
    void remember(const Capsule& body) { bodies_[count_++ % bodies_.size()] = body; }

    /// Whether the body of `ago` ticks before the latest touches the box. It looks no further back than `reach`.
    bool touched(const Box& box, core::Ticks ago) const {
        const core::Ticks tick = count_ - 1 - std::clamp(ago, 0, reach);
        return tick >= 0 && touches(bodies_[tick % bodies_.size()], box);
    }

private:
    std::array<Capsule, reach + 1> bodies_;
    core::Ticks count_ = 0;
};

}  // namespace runner
