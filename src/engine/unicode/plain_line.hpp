// Makes what a person typed, or what a file holds, fit to show as a name. UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace unicode {

/// Drops control characters and broken bytes, trims, and cuts to `most` graphemes. The result may be empty.
std::string plain_line(std::string_view typed, std::size_t most);

}  // namespace unicode
