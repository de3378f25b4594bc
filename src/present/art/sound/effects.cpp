#include "present/art/sound/effects.hpp"

#include "present/art/sound/effects/families.hpp"

namespace art::sound {

Effects all_effects() {
    Effects all;
    for (const auto family : {moves, danger, power_ups, ceremony, interface, attacks, tools, bosses, countryside,
                              voices, story, swordplay, monsters}) {
        std::ranges::move(family(), std::back_inserter(all));
    }
    return all;
}

}  // namespace art::sound
