// How the regions' progress looks as JSON, under `progress` in save.json. Private to storage.
// It knows nothing of content, so ids pass through whether or not they still name anything.
#pragma once

#include "region/progress.hpp"
#include "storage/saved/member.hpp"

namespace storage {

nlohmann::ordered_json encode(const region::Progress& progress);

/// Lays every part that makes sense over `progress`, and reports the rest.
void decode(const Member& member, region::Progress& progress);

}  // namespace storage
