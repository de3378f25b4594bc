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
    const std::string bytes = read_start(path, max_mebibytes * mebibyte + 1);
    require_within_limit(path, bytes.size(), max_mebibytes);
    return std::string(without_byte_order_mark(bytes));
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

void require_within_limit(const std::filesystem::path& name, std::size_t bytes, std::size_t max_mebibytes) {
    if (bytes > max_mebibytes * mebibyte) {
        throw core::InputError(fmt::format("{}: larger than the limit of {} MiB", name.string(), max_mebibytes));
    }
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace files
