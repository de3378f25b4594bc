// A replay as a file: one line of JSON, which docs/replays.md describes. What cannot be taken for a replay of this
// version, under a ruleset that is at hand, is refused with a core::InputError that names the file and the cause.
#pragma once

#include "engine/core/text.hpp"
#include "sim/runner/replay/playback.hpp"
#include "sim/runner/replay/rulesets.hpp"

namespace replays {

inline constexpr int replay_version = 1;
inline constexpr std::size_t max_replay_mebibytes = 2;
inline constexpr int max_replay_hours = 24;
inline constexpr core::Ticks max_replay_ticks = max_replay_hours * 60 * 60 * core::ticks_per_second;

std::string replay_text(const runner::Replay& replay);

/// Plays nothing, and so takes the replay at its word.
runner::Replay read_replay(const core::NamedText& file);

struct VerifiedReplay {
    runner::Replay replay;
    runner::Verdict verdict;
};

/// Plays it again under the version that it names. One that is well formed but untrue is not thrown out: its verdict
/// has the fault.
VerifiedReplay verify_replay(const core::NamedText& file, const runner::Rulesets& rulesets);

/// The same, but it throws for a fault too.
runner::Replay load_replay(const core::NamedText& file, const runner::Rulesets& rulesets);

}  // namespace replays
