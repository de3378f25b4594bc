// Reads JSON that a person wrote, or may have edited.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/input_error.hpp"

namespace files {

using Json = nlohmann::json;

/// Its message begins with the path.
struct NotJson : core::InputError {
    using InputError::InputError;
};

/// Whole numbers come back as integers however they were spelt. Throws core::InputError for a file that cannot be read,
/// gives one key twice, or is too long or too deep, and NotJson for one that does not parse.
Json read_json(const std::filesystem::path& path, std::size_t max_mebibytes = 1);

/// A value as a message shows it: short, and on one line.
std::string shown(const Json& value);

}  // namespace files
