#include "engine/unicode/graphemes.hpp"

#include <utf8proc.h>

namespace unicode {
namespace {

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// The viramas that join two consonants into one conjunct (rule GB9c of UAX #29, which utf8proc has only from 2.9).
bool links_consonants(char32_t point) {
    return std::u32string_view(U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D").find(point) != std::u32string_view::npos;
}

/// Each of those scripts has a block of 128 code points, with its consonants at the same places.
bool is_consonant_after(char32_t virama, char32_t point) {
    constexpr char32_t block = 0x80;
    const char32_t place = point % block;
    return point / block == virama / block && ((place >= 0x15 && place <= 0x39) || (place >= 0x58 && place <= 0x5F));
}

int count_code_points(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) {
        take_code_point(text);
    }
    return count;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
    utf8proc_int32_t point = static_cast<unsigned char>(text.front());
    const utf8proc_ssize_t length =
        is_ascii(text.front())
            ? 1
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(point) : U'\uFFFD';
}

std::string_view first_grapheme(std::string_view text) {
    if (text.size() < 2 || (is_ascii(text[0]) && is_ascii(text[1]))) {
        return text.substr(0, 1);
    }
    constexpr char32_t non_joiner = 0x200C;
    std::string_view rest = text;
    char32_t previous = take_code_point(rest);
    char32_t virama = 0;
    utf8proc_int32_t state = 0;
    while (!rest.empty()) {
        std::string_view after = rest;
        const char32_t point = take_code_point(after);
        if (utf8proc_grapheme_break_stateful(static_cast<int>(previous), static_cast<int>(point), &state)) {
            if (virama == 0 || !is_consonant_after(virama, point)) {
                break;
            }
            virama = 0;
        } else if (links_consonants(point) || point == non_joiner) {
            virama = point == non_joiner ? 0 : point;
        }
        previous = point;
        rest = after;
    }
    return text.substr(0, text.size() - rest.size());
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> all;
    while (!text.empty()) {
        all.push_back(first_grapheme(text));
        text.remove_prefix(all.back().size());
    }
    return all;
}

std::string_view first_graphemes(std::string_view text, std::size_t count) {
    constexpr int most_code_points = 16;
    std::size_t length = 0;
    for (; count > 0 && length < text.size(); --count) {
        const std::string_view next = first_grapheme(text.substr(length));
        if (count_code_points(next) > most_code_points) {
            break;
        }
        length += next.size();
    }
    return text.substr(0, length);
}

std::string_view whole_graphemes(std::string_view text, std::size_t bytes) {
    std::size_t length = 0;
    while (length < text.size()) {
        const std::size_t longer = length + first_grapheme(text.substr(length)).size();
        if (longer > bytes) {
            break;
        }
        length = longer;
    }
    return text.substr(0, length);
}

bool is_wide_or_emoji(char32_t point) {
    constexpr char32_t emoji_selector = 0xFE0F;
    constexpr char32_t keycap = 0x20E3;
    return point == emoji_selector || point == keycap || utf8proc_charwidth(static_cast<int>(point)) == 2;
}

}  // namespace unicode
