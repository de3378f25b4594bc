// The colours and the trail of the scarf that Hoppy wears, for every scene that draws it.
#pragma once

#include "present/art/cast/hoppy.hpp"
#include "sim/region/story/story.hpp"

namespace present {

art::Scarf scarf_of(const region::ItemDef& item);
/// Hoppy's own if none is worn, or if the one worn has gone from the content.
art::Scarf worn_scarf(const region::WorldContent& content, const region::Progress& progress);
art::Scarf worn_scarf(const region::Story& story);

}  // namespace present
