// Which way UTF-8 text reads, and how to keep a right-to-left name from reordering the line that it is put in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace unicode {

enum class Direction : std::uint8_t { neutral, left_to_right, right_to_left };

// Invisible marks around text that has a direction of its own. An isolate that is never ended lasts to the line's end.
inline constexpr std::string_view isolate_start{"\xE2\x81\xA8"};                // NOLINT(*-bidirectional): U+2068
inline constexpr std::string_view right_to_left_isolate_start{"\xE2\x81\xA7"};  // NOLINT(*-bidirectional): U+2067
inline constexpr std::string_view isolate_end{"\xE2\x81\xA9"};                  // U+2069

bool is_isolate_mark(char32_t point);

/// That of the first letter.
Direction direction_of(std::string_view text);

/// Whether a line or a passage as a whole does: its first letter and at least half of them, isolates aside. So an
/// English message that begins with a Hebrew file name does not.
bool reads_right_to_left(std::string_view text);

/// For a name or a pack's text that is to be joined to other text. Text with no right-to-left letter stays as it is.
std::string isolated(std::string_view text);

/// Removes the isolate that `text` begins with, and returns what was between its marks.
std::string_view take_isolate(std::string_view& text);

}  // namespace unicode
