#include "app/play/offscreen/lineups.hpp"

#include "scenes/region/cast/lineup.hpp"

namespace app {

void photograph_lineups(Studio& studio, const region::Almanac& almanac) {
    using Of = scenes::Lineup::Of;
    for (const auto& [subject, name] :
         {std::pair{Of::folk, "cast-folk"}, {Of::monsters, "cast-monsters"}, {Of::wind_ups, "cast-wind-ups"}}) {
        scenes::Lineup lineup(almanac, subject);
        Studio::play_for(lineup, 2);
        studio.photograph_interface(lineup, name);
    }
}

}  // namespace app
