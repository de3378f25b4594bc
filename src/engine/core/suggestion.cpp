#include "engine/core/suggestion.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

namespace core {
namespace {

/// Levenshtein distance, blind to case.
std::size_t edits_between(std::string_view from, std::string_view to) {
    const auto folded = [](unsigned char letter) { return std::tolower(letter); };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replacing = diagonal + (folded(letter) == folded(to[column - 1]) ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replacing, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string_view nearest_name(std::string_view typed, std::span<const std::string> known) {
    constexpr std::size_t longest_worth_trying = 100;
    if (typed.size() > longest_worth_trying) {
        return {};
    }
    std::size_t fewest = (typed.size() / 3) + 2;
    std::string_view nearest;
    for (const std::string& name : known) {
        if (const std::size_t edits = edits_between(typed, name); edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string> known) {
    const std::string_view nearest = nearest_name(typed, known);
    return nearest.empty() ? "" : " (did you mean \"" + std::string(nearest) + "\"?)";
}

std::string choices(std::string_view typed, std::span<const std::string> known) {
    if (known.empty()) {
        return "; there are none";
    }
    std::string message = suggestion(typed, known) + "; allowed: " + known.front();
    for (const std::string& name : known.subspan(1)) {
        message += ", " + name;
    }
    return message;
}

}  // namespace core
