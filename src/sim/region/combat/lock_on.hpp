// Which monster Hoppy's swings and blocks turn toward. There is no button for it. Metres.
#pragma once

#include "sim/region/controls.hpp"
#include "sim/region/positions.hpp"

namespace region {

/// The nearest, favouring the way that is held and the `present` target. A block favours whoever is attacking. Null if
/// there is none in range.
const Foe* choose_target(const Positions& positions, const Controls& controls, std::optional<int> present);

}  // namespace region
