// How the regions' progress looks as JSON, under `progress` in save.json. Private to storage.
// It knows nothing of content, so ids pass through whether or not they still name anything.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "region/progress.hpp"

namespace storage {

/// More bits, items or deeds than play can earn, and few enough that the rules can add to it.
inline constexpr int largest_saved_count = 999'999;

nlohmann::ordered_json encode(const region::Progress& progress);

/// Takes every part that is of the right type, and returns false if any was not. Numbers are brought into range.
bool decode(const nlohmann::json& object, region::Progress& progress);

}  // namespace storage
