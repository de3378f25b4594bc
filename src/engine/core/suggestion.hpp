// Guesses which name was meant by one that is misspelt.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace core {

/// The one of `known` that is fewest edits away, or nothing if none is close.
std::string_view nearest_name(std::string_view typed, std::span<const std::string> known);

/// ` (did you mean "nearest"?)`, or nothing if none of `known` is close.
std::string suggestion(std::string_view typed, std::span<const std::string> known);

/// The end of a message about an unknown name: the suggestion, then every name that is allowed.
std::string choices(std::string_view typed, std::span<const std::string> known);

}  // namespace core
