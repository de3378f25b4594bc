#include "files/text_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/input_error.hpp"

namespace files {

std::string read_text(const std::filesystem::path& path, std::size_t max_mebibytes) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 16384> block{};
    while (file) {
        file.read(block.data(), block.size());
        text.append(block.data(), file.gcount());
        if (text.size() > max_mebibytes * mebibyte) {
            throw core::InputError(fmt::format("{}: larger than the limit of {} MiB", path.string(), max_mebibytes));
        }
    }
    if (!file.eof()) {
        const std::string cause = std::generic_category().message(errno);
        throw core::InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
    }
    return std::string(without_byte_order_mark(text));
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace files
