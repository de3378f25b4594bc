// Guesses which name was meant by one that is misspelt.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace content {

/// ` (did you mean "nearest"?)`, or nothing if none of `known` is close.
std::string suggestion(std::string_view typed, std::span<const std::string> known);

/// The end of a message about an unknown name: the suggestion, then every name that is allowed.
std::string choices(std::string_view typed, std::span<const std::string> known);

}  // namespace content
