// The names by which bindings and settings.json know keys and a pad's buttons, and the other ways in which people
// write them. The mouse has none, as its buttons are fixed. Nothing here needs a window, or SDL to have started.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input/input.hpp"

namespace input {

/// The name that bindings use for what a person wrote: "Shift" for "left shift" or "LSHIFT". Letter case and what
/// separates words count for nothing. Empty if the device has no such key or button, as for "".
std::optional<std::string> canonical_source(Device device, std::string_view written);

/// Everything that `canonical_source` can return for the device, once each.
std::vector<std::string> source_names(Device device);

/// Whether the key of this canonical name has fixed work, as Escape and F11 have, so that binding it does nothing.
bool is_reserved_key(std::string_view source);

}  // namespace input
