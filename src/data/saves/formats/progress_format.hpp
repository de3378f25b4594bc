// How the regions' progress looks as JSON, under `progress` in save.json. Private to saves.
// It knows nothing of content, so ids pass through whether or not they still name anything.
#pragma once

#include "data/saves/formats/member.hpp"
#include "sim/region/progress.hpp"

namespace saves {

nlohmann::ordered_json encode(const region::Progress& progress);

/// Lays every part that makes sense over `progress`, and reports the rest.
void decode(const Member& member, region::Progress& progress);

}  // namespace saves
