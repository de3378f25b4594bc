// The names of the deeds that the Corridor reports, which are all that a quest's `deed` step may wait for.
#pragma once

#include <array>
#include <string_view>

namespace region {
namespace deed {

inline constexpr std::string_view jump = "jump";
inline constexpr std::string_view roll = "roll";
inline constexpr std::string_view power_up = "power_up";    ///< About its kind.
inline constexpr std::string_view tool_used = "tool_used";  ///< About its kind. One that is resisted is no deed.
inline constexpr std::string_view boss_defeated = "boss_defeated";  ///< About its kind.
inline constexpr std::string_view stage_cleared = "stage_cleared";

}  // namespace deed

inline constexpr std::array deed_names{deed::jump,      deed::roll,          deed::power_up,
                                       deed::tool_used, deed::boss_defeated, deed::stage_cleared};

}  // namespace region
