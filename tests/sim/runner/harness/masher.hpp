// A player who presses buttons at random, for tests that must hold whatever is pressed.
#pragma once

#include "engine/core/random.hpp"
#include "sim/runner/input.hpp"

namespace runner {

class Masher {
public:
    explicit Masher(std::uint64_t seed) : random_(seed) {}

    Input next() { return {press(), press(), press(), press(), press()}; }

private:
    bool press() { return random_.chance(0.03); }

    core::Random random_;
};

}  // namespace runner
