#include "system/files/text_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/core/input_error.hpp"

namespace files {

std::string read_text(const std::filesystem::path& path, std::size_t max_mebibytes) {
    const std::string bytes = read_start(path, max_mebibytes * core::mebibyte + 1);
    core::require_within_limit(path, bytes.size(), max_mebibytes);
    return std::string(core::without_byte_order_mark(bytes));
}

std::string read_start(const std::filesystem::path& path, std::size_t most_bytes) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && bytes.size() < most_bytes) {
        file.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), most_bytes - bytes.size())));
        bytes.append(block.data(), file.gcount());
    }
    if (!file && !file.eof()) {
        const std::string cause = std::generic_category().message(errno);
        throw core::InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
    }
    return bytes;
}

core::NamedText read_named(const std::filesystem::path& path, std::size_t max_mebibytes) {
    return {path.string(), read_text(path, max_mebibytes)};
}

}  // namespace files
