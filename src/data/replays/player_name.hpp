// What may stand as a name on the leaderboard. Names are UTF-8 and are measured in graphemes.
#pragma once

#include <string>
#include <string_view>

namespace replays {

inline constexpr int max_name_length = 16;
inline constexpr std::string_view default_name = "Hoppy";

/// Drops control characters and broken bytes, trims, and cuts to length. What is left blank becomes the default.
std::string sanitise_name(std::string_view typed);

}  // namespace replays
