#include "engine/json/excerpt.hpp"

#include <fmt/core.h>
#include <utf8.h>

namespace json {

bool is_invisible(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    return within(0, 0x1F) || within(0x7F, 0xA0) || character == 0xAD || within(0x2000, 0x200F) ||
           within(0x2028, 0x202F) || within(0x205F, 0x206F) || character == 0x3000 || character == 0xFEFF;
}

std::string excerpt(std::string_view text, std::size_t most) {
    std::string quoted;
    const char* next = text.data();
    const char* const end = next + text.size();
    for (std::size_t count = 0; next != end && count < most; ++count) {
        const char* const start = next;
        const char32_t character = utf8::next(next, end);
        const bool joins_letters = character == 0x200C || character == 0x200D;  // Part of Persian, Hindi and emoji.
        quoted += is_invisible(character) && !joins_letters ? fmt::format("\\u{:04x}", std::uint32_t{character})
                                                            : std::string(start, next);
    }
    return next == end ? quoted : quoted + "...";
}

}  // namespace json
