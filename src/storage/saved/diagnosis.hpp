// Says where a saved file is damaged, for decoders that answer only yes or no. Private to storage.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace storage {

/// Names the innermost member of `document` that `accepts` refuses, by trying each alone in the `sound` document.
std::string diagnose(const nlohmann::json& document, const nlohmann::json& sound,
                     const std::function<bool(const nlohmann::json&)>& accepts);

}  // namespace storage
