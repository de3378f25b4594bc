// Says in plain words what is wrong with text that the JSON library has refused, and where. It builds no values, and
// never runs on a good file. Private to engine/json.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace json {

/// The first error, as in `line 3, column 9: a comma is missing before "name"`. Columns count characters, from 1.
/// The result is valid UTF-8 on one line, whatever the text holds.
std::optional<std::string> find_syntax_error(std::string_view text);

}  // namespace json
