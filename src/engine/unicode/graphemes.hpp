// Splits UTF-8 into graphemes, the characters that a person sees: a letter with its marks, a Hindi conjunct, a flag or
// a joined emoji is one. Names are counted in them, and text is cut only between them. A broken byte is one by itself.
#pragma once

#include <string_view>
#include <vector>

namespace unicode {

/// Removes the first code point from `text`, which must not be empty. A broken byte gives U+FFFD.
char32_t take_code_point(std::string_view& text);

/// Empty only if `text` is.
std::string_view first_grapheme(std::string_view text);
std::vector<std::string_view> graphemes(std::string_view text);

/// The longest start of `text` that has at most `count` graphemes. It also ends before one of more than 16 code points,
/// which no script needs, so that its size in bytes has a limit too.
std::string_view first_graphemes(std::string_view text, std::size_t count);
/// The longest start of `text` within `bytes` that splits no grapheme.
std::string_view whole_graphemes(std::string_view text, std::size_t bytes);

/// Whether the code point is wide, as emoji are, or makes an emoji of the one before it.
bool is_wide_or_emoji(char32_t point);

}  // namespace unicode
