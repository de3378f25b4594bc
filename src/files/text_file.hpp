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

std::string_view without_byte_order_mark(std::string_view text);

}  // namespace files
