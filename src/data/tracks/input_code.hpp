// A run's presses as text, at a character or so each, for a track's file and for each leg of a replay.
//
//   A-Z a-z 0-9 - _   wait 0 to 15 ticks, then press: sixteen each for left, right, jump and roll
//   !                 skip, now
//   , and .           wait 1 tick, and 16
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/runner/input.hpp"

namespace tracks {

std::string encode_inputs(const std::vector<runner::TimedInput>& inputs);

/// Nothing if it holds another character, or reaches `ticks`.
std::optional<std::vector<runner::TimedInput>> decode_inputs(std::string_view code, core::Ticks ticks);

}  // namespace tracks
