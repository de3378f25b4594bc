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

// Those above are Classic's alone, and these are Ship It's.
inline constexpr const char* ship_runs = "ship_runs";
inline constexpr const char* ship_ticks = "ship_ticks";
inline constexpr const char* ship_hits = "ship_hits";
inline constexpr const char* ship_near_misses = "ship_near_misses";
inline constexpr const char* ship_bosses = "ship_bosses";  ///< Beaten.
inline constexpr const char* ship_score = "ship_score";
inline constexpr const char* ship_stage = "ship_stage";
inline constexpr const char* commits_pushed = "commits_pushed";
inline constexpr const char* commits_lost = "commits_lost";
inline constexpr const char* whole_trails = "whole_trails";
inline constexpr const char* weak_points = "weak_points";
inline constexpr const char* releases = "releases";
inline constexpr const char* push = "push";          ///< The points of the best.
inline constexpr const char* severity = "severity";  ///< The highest shipped.

inline constexpr std::array all{runs,        ticks,      metres,     dodged,         near_misses,   jumps,
                                rolls,       power_ups,  hits,       escapes,        bosses_beaten, score,
                                stage,       boss,       ship_runs,  ship_ticks,     ship_hits,     ship_near_misses,
                                ship_bosses, ship_score, ship_stage, commits_pushed, commits_lost,  whole_trails,
                                weak_points, releases,   push,       severity};

}  // namespace figure

struct Career {
    using Figures = std::map<std::string, std::int64_t>;

    Figures totals;
    Figures bests;
    std::set<std::string> met;  ///< As "hazard/bug_swarm", "perk/stash", "learnt/gate" and "tutorial".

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
