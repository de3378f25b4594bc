// The flags that several commands share, and the ways to add one. A flag's target must outlive the parsing.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <functional>

#include "hosts/desktop/flag_values.hpp"
#include "tools/output_files.hpp"

namespace desktop {

inline constexpr const char* track_help = "A track's file, code or link, or the id of a shipped one";

/// A command of the parser, and what it does once its flags have been read.
struct Command {
    CLI::App* parser = nullptr;
    std::function<int()> run;
};

/// Adds a flag whose value `parse` turns into `target`.
template <class Target, class Parse>
CLI::Option* add_value(CLI::App& parser, const std::string& flag, const std::string& placeholder, Target& target,
                       Parse parse, const std::string& help) {
    const auto take = [flag, &target, parse](const std::string& text) { target = parse(FlagText{flag, text}); };
    return parser.add_option_function<std::string>(flag, take, help)->type_name(placeholder);
}

template <core::Spelled Enum, class Target>
CLI::Option* add_choice(CLI::App& parser, const std::string& flag, Target& target, const std::string& help) {
    constexpr auto words = spellings(Enum{});
    const auto parse = [words](FlagText given) { return static_cast<Enum>(parse_word(given, words)); };
    return add_value(parser, flag, fmt::format("{}", fmt::join(words, "|")), target, parse, help);
}

template <class Target>
CLI::Option* add_severity_flag(CLI::App& parser, Target& severity, const std::string& help) {
    const auto parse = [](FlagText given) { return static_cast<int>(parse_whole(given, 1, runner::max_severity)); };
    return add_value(parser, "--severity", "1..5", severity, parse, help);
}

/// Adds a flag or an argument that may be given several times.
CLI::Option* add_paths(CLI::App& parser, const std::string& flag, std::vector<std::filesystem::path>& paths,
                       const std::string& help);

void add_content_flag(CLI::App& parser, tools::RuleOptions& rules);
/// That and `--config`.
void add_rule_flags(CLI::App& parser, tools::RuleOptions& rules);
void add_mode_flag(CLI::App& parser, runner::Mode& mode);
void add_picture_flags(CLI::App& parser, tools::PlayOptions& options);
void add_data_dir_flag(CLI::App& parser, tools::OptionalPath& folder);

/// Flags that mean something only in Ship It.
void refuse_outside_ship(runner::Mode mode, std::initializer_list<const CLI::Option*> flags);

CLI::Option* add_trace_flag(CLI::App& parser, tools::OptionalPath& trace);

/// Before any work is done, so that a refusal is quick and leaves every other output as it was.
void refuse_to_overwrite(std::string_view flag, const tools::OptionalPath& output, tools::OutputKind kind,
                         std::initializer_list<tools::OptionalPath> inputs = {});

}  // namespace desktop
