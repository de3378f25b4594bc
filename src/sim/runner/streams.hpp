// The random streams of a run. Each system has its own, made afresh for each stage, so that one system's draws never
// shift another's and a stage is dealt the same however it was reached.
#pragma once

#include "engine/core/hasher.hpp"
#include "engine/core/random.hpp"

namespace runner {

enum class Stream : std::uint8_t { chunks, power_ups, attacks, tools, cosmetics, autopilot, debts, doors, bosses };

inline core::Random random_stream(std::uint64_t seed, Stream stream, int stage_index = 0) {
    // PCG streams that share a seed are related, so the seed is mixed with the stream's identity too.
    core::Hasher mixed;
    mixed.add(seed, stream, stage_index);
    return core::Random(mixed.digest(), static_cast<std::uint64_t>(stream));
}

}  // namespace runner
