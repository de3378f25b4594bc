#include "engine/gfx/flat/text_runs.hpp"

#include "engine/unicode/direction.hpp"
#include "engine/unicode/graphemes.hpp"

namespace gfx {
namespace {

using GraphemeTest = std::function<bool(std::string_view)>;

bool starts_with_isolate_mark(std::string_view text) {
    return unicode::is_isolate_mark(unicode::take_code_point(text));
}

/// The bytes at the start of `text` whose graphemes all give the answer `wanted`, up to any change of direction.
std::size_t length_while(std::string_view text, const GraphemeTest& test, bool wanted) {
    std::size_t length = 0;
    while (length < text.size()) {
        const std::string_view next = unicode::first_grapheme(text.substr(length));
        const bool turns = length > 0 && unicode::direction_of(next) == unicode::Direction::right_to_left;
        if (turns || starts_with_isolate_mark(next) || test(next) != wanted) {
            break;
        }
        length += next.size();
    }
    return length;
}

/// The bytes up to the last right-to-left letter that comes before any of the other direction. The spaces, digits and
/// punctuation between such letters are ordered with them.
std::size_t right_to_left_length(std::string_view text) {
    std::size_t length = 0;
    for (std::size_t seen = 0; seen < text.size();) {
        const std::string_view next = unicode::first_grapheme(text.substr(seen));
        const unicode::Direction direction = unicode::direction_of(next);
        if (direction == unicode::Direction::left_to_right || starts_with_isolate_mark(next)) {
            break;
        }
        seen += next.size();
        length = direction == unicode::Direction::right_to_left ? seen : length;
    }
    return length;
}

TextRun take_run(std::string_view& line, const GraphemeTest& needs_system_font) {
    if (starts_with_isolate_mark(line)) {
        const bool told = line.starts_with(unicode::right_to_left_isolate_start);
        const std::string_view text = unicode::take_isolate(line);
        return {text, true, told || unicode::direction_of(text) == unicode::Direction::right_to_left};
    }
    const bool system_font = needs_system_font(unicode::first_grapheme(line));
    const std::size_t leftward = system_font ? right_to_left_length(line) : 0;
    const std::string_view text =
        line.substr(0, leftward > 0 ? leftward : length_while(line, needs_system_font, system_font));
    line.remove_prefix(text.size());
    return {text, system_font};
}

}  // namespace

std::vector<TextRun> split_into_runs(std::string_view line, const GraphemeTest& needs_system_font) {
    if (unicode::reads_right_to_left(line)) {
        return {{line, true, true}};
    }
    std::vector<TextRun> runs;
    while (!line.empty()) {
        if (const TextRun run = take_run(line, needs_system_font); !run.text.empty()) {
            runs.push_back(run);
        }
    }
    return runs;
}

}  // namespace gfx
