// What may stand as a track's title and as its author's name. They are UTF-8, and are only ever shown as text.
#pragma once

#include <string>
#include <string_view>

namespace tracks {

/// In graphemes.
inline constexpr int max_title_length = 32;
inline constexpr int max_author_length = 16;

/// Each is one trimmed line, cut to its length and to four bytes a grapheme. A blank title becomes "Untitled".
std::string plain_title(std::string_view typed);
std::string plain_author(std::string_view typed);

/// For a record's id or a file's name: the title's letters and digits, as in "rush_hour", or else "track".
std::string id_from_title(std::string_view title);

}  // namespace tracks
