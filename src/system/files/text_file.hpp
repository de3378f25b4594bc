// The one place where a file becomes text. Content, tuning, inputs and saved data are all read through it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "engine/core/text.hpp"

namespace files {

/// The file's bytes, less a UTF-8 byte order mark. Pipes work too.
/// Throws core::InputError when it cannot be read or is longer than `max_mebibytes`.
std::string read_text(const std::filesystem::path& path, std::size_t max_mebibytes);

/// The same, under its path.
core::NamedText read_named(const std::filesystem::path& path, std::size_t max_mebibytes = 1);

/// Up to `most_bytes` of the file, as they are. Throws core::InputError when it cannot be read.
std::string read_start(const std::filesystem::path& path, std::size_t most_bytes);

}  // namespace files
