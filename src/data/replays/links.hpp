// Links to a run, a seed or a day. All that they carry is in the fragment, which a browser sends to no server:
//   #replay=CODE   the replay's file in base64url
//   #seed=N
//   #daily=2026-12-30
// The last two mean Classic unless `&mode=ship` follows, and a seed may then have `&severity=N` too.
#pragma once

#include "data/replays/replay_file.hpp"

namespace replays {

std::string replay_link(const runner::Replay& replay);
std::string seed_link(std::uint64_t seed, runner::Mode mode = runner::Mode::classic, int severity = 1);
std::string daily_link(const std::string& day, runner::Mode mode = runner::Mode::classic);

/// Whether the text has such a fragment, after whatever address.
bool is_link(std::string_view text);
/// Throws core::InputError unless it is a whole link to a replay.
core::NamedText replay_in_link(std::string_view link);
/// A verified run, or the opening of a seed's or a day's, which has no ticks. Throws core::InputError.
runner::Replay open_link(std::string_view link, const runner::Rulesets& rulesets);

}  // namespace replays
