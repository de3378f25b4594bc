// How a run's events, state and result are spelt in traces and by `sim` and `verify`. Each function gives one line of
// JSON, with no line break. Metres and seconds, in the rules' frame.
#pragma once

#include <string>

#include "data/recording/run_recorder.hpp"

namespace recording {

std::string event_line(core::Ticks tick, const runner::Event& event, const runner::Tuning& tuning);
std::string event_line(core::Ticks tick, const LeaderboardSaved& saved);
std::string event_line(core::Ticks tick, const RunResult& result);

/// Hoppy, and every hazard and projectile whose hitbox is on.
std::string state_line(const runner::Run& run);

/// The result's fields, then the steps that the run took and the hash of its final state.
std::string outcome_line(const RunResult& result, const runner::Run& run);

/// What `verify` prints: whether the replay holds, what it claims, and what its presses really come to.
std::string verdict_line(const replays::VerifiedReplay& verified);

}  // namespace recording
