#include "engine/unicode/plain_line.hpp"

#include <utf8.h>

#include <algorithm>

#include "engine/unicode/graphemes.hpp"

namespace unicode {
namespace {

/// Includes the marks that break a line or turn the text around, which would disturb the rest of a row.
bool is_control(char32_t point) {
    const bool iso_control = point < 0x20 || (point >= 0x7F && point <= 0x9F);
    const bool layout_control = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return iso_control || layout_control;
}

std::u32string_view trimmed(std::u32string_view text) {
    constexpr std::u32string_view blanks =
        U" \u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u200B\u202F\u205F\u3000"
        U"\uFEFF";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace

std::string plain_line(std::string_view typed, std::size_t most) {
    // The last space keeps the decoder from throwing on text that ends in the middle of a code point.
    const std::string padded = std::string(typed) + ' ';
    constexpr char32_t dropped_below = 0;
    std::u32string points = utf8::utf8to32(utf8::replace_invalid(padded, dropped_below));
    std::erase_if(points, is_control);
    const std::string whole = utf8::utf32to8(trimmed(points));
    const std::u32string cut = utf8::utf8to32(first_graphemes(whole, most));
    return utf8::utf32to8(trimmed(cut));
}

}  // namespace unicode
