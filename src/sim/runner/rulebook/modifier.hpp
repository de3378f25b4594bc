// Ship It's perks and debts. Each is a few numbers that hold throughout, and a few effects that follow a trigger, so
// that a pack can make new ones from the same parts. Metres, m/s and seconds.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/enum_names.hpp"
#include "sim/runner/rulebook/look.hpp"

namespace runner {

/// Each is 0 in a run that has no perk or debt, and what it has adds up.
enum class Trait : std::uint8_t {
    air_jumps,         ///< More jumps before landing.
    wrap,              ///< Above 0, steering off one edge comes in at the other.
    commit_reach,      ///< Metres more from which a commit is collected.
    squash,            ///< Commits for rolling into a small hazard, which does no harm if this is above 0.
    companion,         ///< Above 0, Fetch runs the lane that Hoppy last left, and collects there.
    kept_on_hit,       ///< The share of the unpushed commits that a hit does not spill.
    multiplier_limit,  ///< Steps more that the multiplier can rise.
    multiplier_kept,   ///< Steps of the multiplier that outlast a push.
    near_miss_margin,  ///< Seconds more by which a dodge may be early and still count.
    glancing_damage,   ///< More of a tool's damage that it does away from the weak point.
    push_loss,         ///< The share of the commits that a gate loses.
    speed,
    stage_seconds,
    pursuit_seconds,
    boss_health,    ///< The share that is added.
    difficulty,     ///< Added to the run's own, in drawing chunks.
    fewer_gates,    ///< Above 0, every second gate is left out.
    no_build_up,    ///< Above 0, peaks are dealt in place of the chunks that build up to them.
    no_power_ups,   ///< Above 0, there are none.
    late_hazards,   ///< The share of hazards that show only `least_sight` before they arrive.
    flaky_hazards,  ///< The share of one-lane hazards that flicker between two lanes until then.
};

constexpr auto spellings(Trait) {
    return core::words("air_jumps", "wrap", "commit_reach", "squash", "companion", "kept_on_hit", "multiplier_limit",
                       "multiplier_kept", "near_miss_margin", "glancing_damage", "push_loss", "speed", "stage_seconds",
                       "pursuit_seconds", "boss_health", "difficulty", "fewer_gates", "no_build_up", "no_power_ups",
                       "late_hazards", "flaky_hazards");
}

class Traits {
public:
    double operator[](Trait trait) const { return amounts_[static_cast<std::size_t>(trait)]; }
    bool has(Trait trait) const { return (*this)[trait] > 0; }
    void add(Trait trait, double amount) { amounts_[static_cast<std::size_t>(trait)] += amount; }
    void add(const Traits& others) {
        for (const Trait trait : core::all_values<Trait>()) {
            add(trait, others[trait]);
        }
    }

private:
    std::array<double, spellings(Trait{}).size()> amounts_{};
};

enum class Trigger : std::uint8_t {
    commit,
    air_commit,
    high_commit,
    rolling_commit,
    whole_trail,
    broken_trail,
    near_miss,
    push,
    gate_passed,
    hit,
    weak_point,
    shot_returned,
    stage,
};

constexpr auto spellings(Trigger) {
    return core::words("commit", "air_commit", "high_commit", "rolling_commit", "whole_trail", "broken_trail",
                       "near_miss", "push", "gate_passed", "hit", "weak_point", "shot_returned", "stage");
}

/// What follows a trigger, and what its `amount` is. None sets off another trigger.
enum class Outcome : std::uint8_t {
    commits,     ///< So many more, or fewer.
    interest,    ///< This share of the unpushed commits more, or fewer.
    multiplier,  ///< So many steps up, or down.
    bank,        ///< This share of the unpushed commits is pushed, and the multiplier stays.
    shield,      ///< An Approve Shield.
    safety,      ///< Seconds of LGTM.
    magnet,      ///< Seconds for which commits come from every lane.
    clear_road,  ///< The hazards within so many metres become commits.
    strike,      ///< Damage to the boss.
};

constexpr auto spellings(Outcome) {
    return core::words("commits", "interest", "multiplier", "bank", "shield", "safety", "magnet", "clear_road",
                       "strike");
}

struct TriggeredEffect {
    Trigger when = Trigger::commit;
    int every = 1;  ///< Counted from the start of the run.
    Outcome outcome = Outcome::commits;
    double amount = 0;
};

inline constexpr int rank_count = 3;
inline constexpr int max_severity = 5;

/// A perk or a debt.
struct ModifierDef {
    std::string id;
    std::string name;
    std::string story;  ///< What it does, in the few plain words that a door has room for.
    int rank = 1;       ///< 1 to `rank_count`. A door pairs a perk with a debt of its own rank.
    int severity =
        0;  ///< Unless 0, it is a debt that is behind no door, and that runs from this severity up start with.
    Traits traits;
    std::vector<TriggeredEffect> effects;
    Look look;
};

}  // namespace runner
