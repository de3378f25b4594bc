#include "engine/unicode/direction.hpp"

#include <utf8proc.h>

#include "engine/unicode/graphemes.hpp"

namespace unicode {
namespace {

constexpr char32_t first_isolate_mark = 0x2066;
constexpr char32_t isolate_end_mark = 0x2069;

Direction direction_of_point(char32_t point) {
    switch (utf8proc_get_property(static_cast<int>(point))->bidi_class) {
        case UTF8PROC_BIDI_CLASS_L: return Direction::left_to_right;
        case UTF8PROC_BIDI_CLASS_R:
        case UTF8PROC_BIDI_CLASS_AL: return Direction::right_to_left;
        default: return Direction::neutral;
    }
}

/// How many isolates are open after `point`.
int depth_after(char32_t point, int depth) {
    if (point == isolate_end_mark) {
        return depth > 0 ? depth - 1 : 0;
    }
    return is_isolate_mark(point) ? depth + 1 : depth;
}

}  // namespace

bool is_isolate_mark(char32_t point) {
    return point >= first_isolate_mark && point <= isolate_end_mark;
}

Direction direction_of(std::string_view text) {
    Direction direction = Direction::neutral;
    while (!text.empty() && direction == Direction::neutral) {
        direction = direction_of_point(take_code_point(text));
    }
    return direction;
}

bool reads_right_to_left(std::string_view text) {
    int depth = 0;
    int leftward = 0;
    int rightward = 0;
    while (!text.empty()) {
        const char32_t point = take_code_point(text);
        depth = depth_after(point, depth);
        const Direction direction = depth == 0 ? direction_of_point(point) : Direction::neutral;
        if (direction == Direction::left_to_right && leftward == 0) {
            return false;
        }
        leftward += direction == Direction::right_to_left ? 1 : 0;
        rightward += direction == Direction::left_to_right ? 1 : 0;
    }
    return leftward > 0 && leftward >= rightward;
}

std::string isolated(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        if (direction_of_point(take_code_point(rest)) == Direction::right_to_left) {
            return std::string(isolate_start).append(text).append(isolate_end);
        }
    }
    return std::string(text);
}

std::string_view take_isolate(std::string_view& text) {
    int depth = depth_after(take_code_point(text), 0);
    const std::string_view start = text;
    while (depth > 0 && !text.empty()) {
        const std::size_t length = start.size() - text.size();
        depth = depth_after(take_code_point(text), depth);
        if (depth == 0) {
            return start.substr(0, length);
        }
    }
    return start.substr(0, start.size() - text.size());
}

}  // namespace unicode
