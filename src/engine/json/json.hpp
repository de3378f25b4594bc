// Reads JSON that a person wrote, or may have edited. It may have // and /* */ comments.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/core/input_error.hpp"

namespace json {

using Json = nlohmann::json;

/// Its message is one line: `PATH: not valid JSON: line 3, column 9: a comma is missing before "name"`.
struct NotJson : core::InputError {
    using InputError::InputError;
};

/// Whole numbers come back as integers however they were spelt. Throws NotJson for text that does not parse, and
/// core::InputError for text that gives one key twice, or has too many parts or levels. Messages begin with `name`.
Json parse_json(std::string_view text, const std::filesystem::path& name);

/// The same for a file. Also throws core::InputError if it cannot be read or is too long.
Json read_json(const std::filesystem::path& path, std::size_t max_mebibytes = 1);

/// A value as a message shows it: short, on one line, and with its letters whole.
std::string shown(const Json& value);

}  // namespace json
