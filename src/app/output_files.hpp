// Where commands put what they were asked to write. A path that cannot be used is bad input, so these throw
// core::InputError, naming it and the cause.
#pragma once

#include <filesystem>
#include <string_view>

namespace app {

/// Writes in place, unlike saved data, so the path may be a pipe or a device.
void write_output(const std::filesystem::path& file, std::string_view text);
void make_output_folder(const std::filesystem::path& folder);

}  // namespace app
