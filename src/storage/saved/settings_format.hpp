// How the settings look as JSON. Private to storage.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "storage/settings.hpp"

namespace storage {

nlohmann::ordered_json encode(const Settings& settings);

/// Takes every member that makes sense, and returns false if any did not. Levels are brought into range.
bool decode(const nlohmann::json& document, Settings& settings);

/// Adds to an encoded `body` the settings and controls of `document` that this release does not know. A later one may
/// have written them.
void carry_unknown_settings(const nlohmann::json& document, nlohmann::ordered_json& body);

/// Makes in `saved` the changes that lead from `before` to `now`, setting by setting and key by key.
void merge_changes(const Settings& before, const Settings& now, Settings& saved);

}  // namespace storage
