// The one place where a file becomes text. Content, tuning, inputs and saved data are all read through it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace files {

inline constexpr std::size_t mebibyte = 1U << 20U;

/// The file's bytes, less a UTF-8 byte order mark. Pipes work too.
/// Throws core::InputError when it cannot be read or is longer than `max_mebibytes`.
std::string read_text(const std::filesystem::path& path, std::size_t max_mebibytes);

/// Up to `most_bytes` of the file, as they are. Throws core::InputError when it cannot be read.
std::string read_start(const std::filesystem::path& path, std::size_t most_bytes);

/// Throws core::InputError, naming the limit, if `bytes` is past it.
void require_within_limit(const std::filesystem::path& name, std::size_t bytes, std::size_t max_mebibytes);

std::string_view without_byte_order_mark(std::string_view text);

}  // namespace files
