// Reads the values of flags strictly: decimal only, and nothing left over. Each function throws core::InputError
// naming the flag, the text and what is allowed.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "tools/options.hpp"

namespace desktop {

struct FlagText {
    std::string_view flag;
    std::string_view text;

    [[noreturn]] void refuse(std::string_view allowed) const;
};

std::uint64_t parse_whole(FlagText given, std::uint64_t lowest, std::uint64_t highest);
std::uint64_t parse_seed(FlagText given);
tools::SeedRange parse_seed_range(FlagText given);
int parse_stage(FlagText given);
double parse_number(FlagText given, double lowest, double highest);
tools::WindowSize parse_size(FlagText given);
std::filesystem::path parse_path(FlagText given);

/// The index of the text among `words`.
std::size_t parse_word(FlagText given, std::span<const std::string_view> words);

}  // namespace desktop
