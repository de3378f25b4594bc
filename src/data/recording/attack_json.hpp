// A boss's attack as a trace spells it. Private to saves.
// `enter`, `exit` and `commit_at` are seconds after the telegraph; the other times are seconds after firing.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/runner/boss/attack.hpp"

namespace recording {

nlohmann::ordered_json encode(const runner::Attack& attack, const runner::Tuning& tuning);

}  // namespace recording
