#include "present/art/sound/effects.hpp"

#include <algorithm>

#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects all_effects() {
    Effects all;
    for (const auto family : {moves, danger, power_ups, screens, commits, attacks, tools, bosses, duel, route, tracks,
                              outdoors, region_combat, region_play}) {
        std::ranges::move(family(), std::back_inserter(all));
    }
    return all;
}

}  // namespace art::sound
