// A run written down: how it opened, every press, and what it came to. With the same rulebook that is enough to play it
// again exactly. Times are in ticks.
#pragma once

#include <string>
#include <vector>

#include "engine/core/enum_set.hpp"
#include "sim/runner/run.hpp"

namespace runner {

/// The state is hashed this often, so that a replay which goes astray is stopped near the cause.
inline constexpr Ticks hash_interval = 10 * core::ticks_per_second;

/// Why a run cannot be compared with others. One that has any stays off the boards.
enum class Mark : std::uint8_t { practice, assisted, autopilot, modded, tuned };
using Marks = core::EnumSet<Mark>;

constexpr auto spellings(Mark) {
    return core::words("practice", "assisted", "autopilot", "modded", "tuned");
}

std::vector<std::string_view> names_of(Marks marks);

/// The play of one `Run`. A retry from a boss or from a track's checkpoint cuts a leg back to there and opens another,
/// so a replay never has to be believed about the score that a retry began with. Running on after a release opens
/// another too, and cuts nothing.
struct Leg {
    int checkpoint = 0;  ///< The number of the one that it opens at; 0 for the first leg.
    Ticks ticks = 0;
    std::vector<TimedInput> inputs;     ///< In order, at most one for a tick.
    std::vector<std::uint32_t> hashes;  ///< The low half of `Run::hash` after each `hash_interval`.

    bool operator==(const Leg&) const = default;
};

/// What a replay says of itself, all of which playing it again can check.
struct Claims {
    RulesetId ruleset;
    std::vector<std::string> packs;  ///< Only for telling a player what to fetch; `content` decides.
    std::uint64_t content = 0;       ///< These two are from fingerprint.hpp.
    std::uint64_t tuning = 0;
    std::int64_t score = 0;
    std::uint64_t hash = 0;  ///< Of the final state.

    bool operator==(const Claims&) const = default;
};

struct Replay {
    RunSetup setup;  ///< Of the first leg. Its `checkpoint` cannot be written to a file.
    Marks marks;
    std::string day;  ///< For a daily run, its UTC date as 2026-12-26.
    std::vector<Leg> legs = std::vector<Leg>(1);
    Claims claims;
    std::string name;
    std::int64_t recorded_at = 0;  ///< Unix time, in seconds.

    /// Of all the legs together.
    Ticks ticks() const;
};

/// A replay that has yet to be played, of a new run of the mode.
Replay opening(Mode mode, const RunSetup& setup);
/// The same for a track. One that opens past the start line is practice.
Replay opening(const TrackSetup& track);

/// Steps `run`, which must stand at the end of `replay`, and adds the step to it. A finished run is sealed.
void step_on_tape(Run& run, Input input, Events& events, Replay& replay);

/// Makes the replay's claims those of `run`, which must stand at its end.
void seal(Replay& replay, const Run& run);

/// The same replay, ending `ticks` into its last leg. Its claims are then out of date.
Replay cut_short(Replay replay, Ticks ticks);

}  // namespace runner
