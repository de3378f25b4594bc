#include "data/content/problem.hpp"

namespace content {

std::string describe(std::span<const Problem> problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += lines.empty() ? "" : "\n";
        lines += problem.file + ": ";
        lines += problem.where.empty() ? "" : problem.where + ": ";
        lines += problem.cause;
    }
    return lines;
}

}  // namespace content
