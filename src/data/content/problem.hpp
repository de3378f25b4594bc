// One thing that is wrong with a content or tuning file, in words for its author.
#pragma once

#include <span>
#include <string>

namespace content {

struct Problem {
    std::string file;
    std::string where;  ///< A JSON Pointer such as "/rows/0/at". Empty for the file as a whole.
    std::string cause;  ///< What was found, and what is allowed.
};

/// One line for each, as "file: where: cause", with no line break after the last.
std::string describe(std::span<const Problem> problems);

}  // namespace content
