// Shortens and escapes a piece of a file for quoting in an error message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace json {

/// A control character, a mark with no width, or a space other than the plain one.
bool is_invisible(char32_t character);

/// At most `most` whole characters, and then "...". Letters of any script stay as they are, and what is invisible is
/// spelt as JSON would escape it. `text` must be valid UTF-8.
std::string excerpt(std::string_view text, std::size_t most);

}  // namespace json
