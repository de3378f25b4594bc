// Which routes can be taken again under rules that have been reloaded, and what they become.
#pragma once

#include "game/game_rules.hpp"
#include "present/common/route.hpp"

namespace game {

/// Whether the route holds nothing that was played under the old rules.
bool survives_reload(const present::Route& route);

/// Whether its scene can be made again at any moment, at no cost to the player.
bool can_start_over(const present::Route& route);

/// A track of the content becomes its new version. Throws core::InputError if the new rules lack what it leads to.
present::Route resumed(present::Route route, const GameRules& before, const GameRules& now);

}  // namespace game
