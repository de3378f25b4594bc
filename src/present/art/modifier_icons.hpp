// The icons of Ship It's perks and debts, which icons.hpp hands out with the rest. Each fits -1..1, +Y up, and is bold
// enough to be told from the others at 20 pixels across.
#pragma once

#include <map>

#include "present/art/icons.hpp"

namespace art {

/// By the name that a `look` gives.
std::map<std::string_view, Icon> modifier_icons();

}  // namespace art
