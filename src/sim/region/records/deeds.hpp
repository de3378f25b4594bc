// The names of the deeds that the Corridor reports, which are all that a mission or a `deed` step may wait for.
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
inline constexpr std::string_view flawless_stage = "flawless_stage";  ///< Cleared, boss and all, without a hit.
inline constexpr std::string_view lane_change = "lane_change";
inline constexpr std::string_view metres = "metres";
inline constexpr std::string_view points = "points";  ///< Of Classic, since Ship It scores on another scale.
inline constexpr std::string_view dodged = "dodged";  ///< About the hazard's kind, as are the next two.
inline constexpr std::string_view near_miss = "near_miss";
inline constexpr std::string_view fixed = "fixed";          ///< By Auto-Fix.
inline constexpr std::string_view smashed = "smashed";      ///< Run through under LGTM or Nitro.
inline constexpr std::string_view escaped = "escaped";      ///< From a pursuit.
inline constexpr std::string_view daily_run = "daily_run";  ///< Played to its end.
inline constexpr std::string_view ghost_beaten = "ghost_beaten";

// Only Ship It reports these, as `ship_deed_names` lists them.
inline constexpr std::string_view commit = "commit";  ///< Collected.
inline constexpr std::string_view push = "push";
inline constexpr std::string_view commit_pushed = "commit_pushed";
inline constexpr std::string_view big_push = "big_push";  ///< At a multiplier of `big_push_multiplier` or more.
inline constexpr std::string_view whole_trail = "whole_trail";
inline constexpr std::string_view weak_point = "weak_point";
inline constexpr std::string_view set_piece = "set_piece";  ///< Run to its end.
inline constexpr std::string_view fork = "fork";
inline constexpr std::string_view shipped = "shipped";

inline constexpr int big_push_multiplier = 3;

}  // namespace deed

inline constexpr std::array ship_deed_names{deed::commit,    deed::push,        deed::commit_pushed,
                                            deed::big_push,  deed::whole_trail, deed::weak_point,
                                            deed::set_piece, deed::fork,        deed::shipped};

inline constexpr std::array deed_names{
    deed::jump,          deed::roll,           deed::power_up,    deed::tool_used, deed::boss_defeated,
    deed::stage_cleared, deed::flawless_stage, deed::lane_change, deed::metres,    deed::points,
    deed::dodged,        deed::near_miss,      deed::fixed,       deed::smashed,   deed::escaped,
    deed::daily_run,     deed::ghost_beaten,   deed::commit,      deed::push,      deed::commit_pushed,
    deed::big_push,      deed::whole_trail,    deed::weak_point,  deed::set_piece, deed::fork,
    deed::shipped};

}  // namespace region
