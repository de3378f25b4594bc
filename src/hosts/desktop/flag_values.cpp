#include "hosts/desktop/flag_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "engine/core/input_error.hpp"

namespace desktop {
namespace {

constexpr tools::WindowSize smallest_window{320, 180};
constexpr tools::WindowSize largest_window{7680, 4320};

template <class Number>
std::optional<Number> number_within(std::string_view text, Number lowest, Number highest) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool fits = error == std::errc() && stop == end && number >= lowest && number <= highest;
    return fits ? std::optional(number) : std::nullopt;
}

}  // namespace

void FlagText::refuse(std::string_view allowed) const {
    throw core::InputError(fmt::format(R"({}: found "{}"; must be {})", flag, text, allowed));
}

std::uint64_t parse_whole(FlagText given, std::uint64_t lowest, std::uint64_t highest) {
    if (const auto number = number_within(given.text, lowest, highest)) {
        return *number;
    }
    given.refuse(fmt::format("a whole number from {} to {}", lowest, highest));
}

std::uint64_t parse_seed(FlagText given) {
    return parse_whole(given, 0, std::numeric_limits<std::uint64_t>::max());
}

tools::SeedRange parse_seed_range(FlagText given) {
    constexpr std::uint64_t most_seeds = 1'000'000;
    constexpr auto last_seed = std::numeric_limits<std::uint64_t>::max();
    const std::size_t dots = given.text.find("..");
    const auto first = number_within<std::uint64_t>(given.text.substr(0, dots), 0, last_seed);
    const auto last = dots == std::string_view::npos
                          ? first
                          : number_within<std::uint64_t>(given.text.substr(dots + 2), 0, last_seed);
    if (first && last && *first <= *last && *last - *first < most_seeds) {
        return {*first, *last};
    }
    given.refuse(fmt::format("FIRST..LAST, in rising order and covering at most {} seeds", most_seeds));
}

int parse_stage(FlagText given) {
    return static_cast<int>(parse_whole(given, 1, runner::max_start_stage));
}

double parse_number(FlagText given, double lowest, double highest) {
    if (const auto number = number_within(given.text, lowest, highest)) {
        return *number;
    }
    given.refuse(fmt::format("a number from {} to {}", lowest, highest));
}

tools::WindowSize parse_size(FlagText given) {
    if (const std::size_t cross = given.text.find_first_of("xX"); cross != std::string_view::npos) {
        const auto width = number_within(given.text.substr(0, cross), smallest_window.width, largest_window.width);
        const auto height = number_within(given.text.substr(cross + 1), smallest_window.height, largest_window.height);
        if (width && height) {
            return {*width, *height};
        }
    }
    given.refuse(fmt::format("WIDTHxHEIGHT, from {}x{} to {}x{}", smallest_window.width, smallest_window.height,
                             largest_window.width, largest_window.height));
}

std::filesystem::path parse_path(FlagText given) {
    if (given.text.empty()) {
        given.refuse("a path");
    }
    return given.text;
}

std::size_t parse_word(FlagText given, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, given.text);
    if (found == words.end()) {
        given.refuse(fmt::format("one of {}", fmt::join(words, ", ")));
    }
    return found - words.begin();
}

}  // namespace desktop
