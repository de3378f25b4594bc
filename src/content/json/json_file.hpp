// Reads JSON that a person wrote. Private to content.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace content {

using Json = nlohmann::json;

/// Whole numbers come back as integers however they were spelt. Throws core::InputError for a file that cannot be read,
/// is not JSON, gives one key twice, or is far too big to be a record.
Json read_json(const std::filesystem::path& path);

/// A value as a message shows it: short, and on one line.
std::string shown(const Json& value);

}  // namespace content
