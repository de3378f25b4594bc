#include "data/replays/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace replays {

std::int64_t unix_time(std::chrono::system_clock::time_point time) {
    return std::chrono::floor<std::chrono::seconds>(time.time_since_epoch()).count();
}

std::string day_of(std::int64_t unix_time) {
    const std::chrono::sys_seconds time{std::chrono::seconds(std::clamp<std::int64_t>(unix_time, 0, last_unix_time))};
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(time)};
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::optional<std::uint64_t> daily_seed(std::string_view day) {
    const auto fits = [](char given, char shape) { return shape == '-' ? given == '-' : given >= '0' && given <= '9'; };
    if (!std::ranges::equal(day, std::string_view("0000-00-00"), fits)) {
        return std::nullopt;
    }
    std::string digits(day);
    std::erase(digits, '-');
    return std::stoull(digits);
}

}  // namespace replays
