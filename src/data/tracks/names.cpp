#include "data/tracks/names.hpp"

#include "engine/core/text.hpp"
#include "engine/unicode/graphemes.hpp"
#include "engine/unicode/plain_line.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace tracks {
namespace {

std::string short_line(std::string_view typed, std::size_t graphemes) {
    return unicode::plain_line(unicode::whole_graphemes(unicode::plain_line(typed, graphemes), 4 * graphemes),
                               graphemes);
}

}  // namespace

std::string plain_title(std::string_view typed) {
    const std::string title = short_line(typed, max_title_length);
    return title.empty() ? runner::TrackDef().name : title;
}

std::string plain_author(std::string_view typed) {
    return short_line(typed, max_author_length);
}

std::string id_from_title(std::string_view title) {
    std::string id;
    bool word_ended = false;
    for (const char letter : core::lower_case(title.substr(0, max_title_length))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            id += word_ended && !id.empty() ? std::string{'_', letter} : std::string{letter};
            word_ended = false;
        } else {
            word_ended = word_ended || letter != '\'';
        }
    }
    return id.empty() ? "track" : id;
}

}  // namespace tracks
