// Which packs of the data folder are switched on: a text in the store with one name to a line. A name stays there while
// its pack is away, and so counts again when it is back.
#pragma once

#include <set>

#include "data/saves/store.hpp"

namespace game {

/// None if the text cannot be read.
std::set<std::string> packs_switched_on(const saves::Store& store);

/// Changes only that name, so another copy's choices stand. Throws core::InputError if it cannot be saved.
void remember_pack(saves::Store& store, const std::string& name, bool on);

}  // namespace game
