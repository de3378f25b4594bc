// Dates, which are all UTC, and the seed that each deals for its daily run.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace replays {

using Clock = std::function<std::chrono::system_clock::time_point()>;

/// The end of the year 9999, in seconds.
inline constexpr std::int64_t last_unix_time = 253'402'300'799;

std::int64_t unix_time(std::chrono::system_clock::time_point time);

/// As 2026-12-26.
std::string day_of(std::int64_t unix_time);

/// The date's own digits, so that anyone can name it: 20261226. Nothing for text of another shape.
std::optional<std::uint64_t> daily_seed(std::string_view day);

}  // namespace replays
