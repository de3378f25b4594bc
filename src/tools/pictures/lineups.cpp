#include "tools/pictures/lineups.hpp"

#include "present/region/cast/lineup.hpp"

namespace tools {

void photograph_lineups(GalleryRenderer& gallery, const region::WorldContent& content) {
    using Of = present::Lineup::Of;
    for (const auto& [subject, name] :
         {std::pair{Of::folk, "cast-folk"}, {Of::monsters, "cast-monsters"}, {Of::wind_ups, "cast-wind-ups"}}) {
        present::Lineup lineup(content, subject);
        GalleryRenderer::play_for(lineup, 2);
        gallery.photograph_interface(lineup, name);
    }
}

}  // namespace tools
