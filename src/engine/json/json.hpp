// Reads JSON that a person wrote, or may have edited. It may have // and /* */ comments.
#pragma once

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
Json parse_json(std::string_view text, const std::string& name);

/// A value as a message shows it: short, on one line, and with its letters whole.
std::string shown(const Json& value);

}  // namespace json
