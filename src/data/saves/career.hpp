// What the player has done and seen in the Corridor over all their runs. GameState keeps it in career.json. One run's
// share is a Career too, and they add up in any order, so two copies of the game lose nothing of each other's.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace saves {

/// The names of a career's figures. Totals are summed, and of bests the greatest is kept.
namespace figure {

inline constexpr const char* runs = "runs";
inline constexpr const char* ticks = "ticks";
inline constexpr const char* metres = "metres";
inline constexpr const char* dodged = "dodged";
inline constexpr const char* near_misses = "near_misses";
inline constexpr const char* jumps = "jumps";
inline constexpr const char* rolls = "rolls";
inline constexpr const char* power_ups = "power_ups";
inline constexpr const char* hits = "hits";
inline constexpr const char* escapes = "escapes";
inline constexpr const char* bosses_beaten = "bosses_beaten";
inline constexpr const char* score = "score";
inline constexpr const char* stage = "stage";  ///< The furthest reached.
inline constexpr const char* boss = "boss";    ///< The stage of the furthest reached.

inline constexpr std::array all{runs,      ticks, metres,  dodged,        near_misses, jumps, rolls,
                                power_ups, hits,  escapes, bosses_beaten, score,       stage, boss};

}  // namespace figure

struct Career {
    using Figures = std::map<std::string, std::int64_t>;

    Figures totals;
    Figures bests;
    std::set<std::string> met;  ///< As "hazard/bug_swarm", "power_up/nitro", "boss/legacy_monolith" and "tutorial".

    std::int64_t total(const std::string& name) const { return totals.contains(name) ? totals.at(name) : 0; }
    std::int64_t best(const std::string& name) const { return bests.contains(name) ? bests.at(name) : 0; }
    void beat(const std::string& name, std::int64_t value) { bests[name] = std::max(best(name), value); }

    void absorb(const Career& more) {
        for (const auto& [name, value] : more.totals) {
            totals[name] += value;
        }
        for (const auto& [name, value] : more.bests) {
            beat(name, value);
        }
        met.insert(more.met.begin(), more.met.end());
    }

    bool operator==(const Career&) const = default;
};

}  // namespace saves
