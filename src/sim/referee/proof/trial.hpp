// One staged case, and whether a player with given reflexes gets through it. The player learns of each mark only when
// it has shown for the reaction time, and cannot take back a press made before then.
#pragma once

#include <functional>

#include "sim/referee/planner.hpp"
#include "sim/referee/proof/findings.hpp"

namespace referee {

struct Trial {
    int entry_lane = runner::middle_lane;  ///< Hoppy starts there at rest, on tick 0.
    Course course;
};

/// The presses that get through, however each is mistimed; nothing if the planner finds none.
std::optional<Plan> way_through(const runner::Tuning& tuning, const Reflexes& reflexes, const Trial& trial);

/// The same from any stance on tick 0.
std::optional<Plan> way_through(const runner::Tuning& tuning, const Reflexes& reflexes, Stance stance,
                                const Course& course);

/// The largest value from `passes` up to below `fails` at which `works` holds, taking it to hold for all smaller ones.
Ticks largest_working(Ticks passes, Ticks fails, const std::function<bool(Ticks)>& works);

/// Whether a check also looks for its tightest cases, which about doubles its time.
enum class Margins : std::uint8_t { skip, measure };

/// Tries the case with human reflexes, adds the verdict to `findings`, and returns whether it is fair. `describe` is
/// called only if it is needed.
bool judge(const runner::Tuning& tuning, const Trial& trial, Margins margins, const std::string& subject,
           const std::function<std::string()>& describe, Findings& findings);

/// Keeps a fair case in `findings` if it is the tightest so far. `judge` does this itself when asked.
void measure_margins(const runner::Tuning& tuning, const Trial& trial, const std::function<std::string()>& describe,
                     Findings& findings);

}  // namespace referee
