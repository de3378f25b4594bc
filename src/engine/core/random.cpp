#include "engine/core/random.hpp"

#include <bit>

namespace core {

Random::Random(std::uint64_t seed, std::uint64_t stream) : increment_(stream << 1U | 1U) {
    next();
    state_ += seed;
    next();
}

std::uint32_t Random::next() {
    constexpr std::uint64_t multiplier = 6364136223846793005ULL;
    const std::uint64_t old = state_;
    state_ = old * multiplier + increment_;
    const auto shuffled = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
    return std::rotr(shuffled, static_cast<int>(old >> 59U));
}

int Random::below(int count) {
    return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint64_t>(count) >> 32U);
}

double Random::unit() {
    return next() * 0x1p-32;
}

}  // namespace core
