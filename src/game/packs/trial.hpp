// Playing one chunk, boss or track by itself, for `--chunk`, `--boss` and the Packs page.
#pragma once

#include "game/game_rules.hpp"
#include "present/common/packs.hpp"

namespace game {

/// A run of practice that has yet to be played. A chunk becomes a short track, and a boss is fought in its own mode,
/// dealt by `seed`. Throws core::InputError, with a suggestion, if the rules have no such record.
runner::Replay opening_of_trial(const GameRules& rules, const present::Trial& trial, std::uint64_t seed);

}  // namespace game
