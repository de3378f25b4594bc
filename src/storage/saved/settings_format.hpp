// How the settings look as JSON. Private to storage.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "storage/settings.hpp"

namespace storage {

nlohmann::ordered_json encode(const Settings& settings);

/// Takes every member that makes sense, and returns false if any did not. Levels are brought into range.
bool decode(const nlohmann::json& document, Settings& settings);

}  // namespace storage
