// Splits a line into runs, each set in the game's own font or else by the system. Runs follow one another from left to
// right: whatever reads the other way lies within one run, which is why it cannot reorder the text around it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace gfx {

struct TextRun {
    std::string_view text;
    bool system_font = false;
    bool right_to_left = false;
};

/// `needs_system_font` is asked of each grapheme. A line that reads from right to left is one run, as is an isolate.
std::vector<TextRun> split_into_runs(std::string_view line,
                                     const std::function<bool(std::string_view)>& needs_system_font);

}  // namespace gfx
