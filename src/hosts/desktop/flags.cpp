#include "hosts/desktop/flags.hpp"

#include "engine/core/input_error.hpp"

namespace desktop {

CLI::Option* add_paths(CLI::App& parser, const std::string& flag, std::vector<std::filesystem::path>& paths,
                       const std::string& help) {
    const auto take = [flag, &paths](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            paths.push_back(parse_path({flag, text}));
        }
    };
    return parser.add_option_function<std::vector<std::string>>(flag, take, help)->type_name("");
}

void add_content_flag(CLI::App& parser, tools::RuleOptions& rules) {
    // One path each time, or it would swallow the replay that follows it.
    add_paths(parser, "--content", rules.content, "Add a pack of content records: a folder or a zip. May be repeated")
        ->type_name("PACK")
        ->allow_extra_args(false);
}

CLI::Option* add_trace_flag(CLI::App& parser, tools::OptionalPath& trace) {
    return add_value(parser, "--trace", "FILE", trace, parse_path, "Write every event as JSON Lines");
}

void add_rule_flags(CLI::App& parser, tools::RuleOptions& rules) {
    add_value(parser, "--config", "FILE", rules.config, parse_path, "Override tuning from a JSON object");
    add_content_flag(parser, rules);
}

void add_mode_flag(CLI::App& parser, runner::Mode& mode) {
    constexpr auto words = core::words("classic", "ship");
    const auto parse = [words](FlagText given) { return runner::dealt_modes.at(parse_word(given, words)); };
    add_value(parser, "--mode", "classic|ship", mode, parse, "Classic, or Ship It (default classic)");
}

void refuse_outside_ship(runner::Mode mode, std::initializer_list<const CLI::Option*> flags) {
    for (const CLI::Option* flag : flags) {
        if (mode != runner::Mode::ship && flag->count() > 0) {
            throw core::InputError(fmt::format("{}: needs --mode ship", flag->get_name()));
        }
    }
}

void add_picture_flags(CLI::App& parser, tools::PlayOptions& options) {
    add_value(parser, "--size", "WxH", options.size, parse_size,
              "Of the window (default: as it was left) or the pictures (default 1280x720)");
    add_choice<tools::QualityChoice>(parser, "--quality", options.quality,
                                     "How much drawing may cost (default: as in the settings, or auto)");
}

void refuse_to_overwrite(std::string_view flag, const tools::OptionalPath& output, tools::OutputKind kind,
                         std::initializer_list<tools::OptionalPath> inputs) {
    if (!output) {
        return;
    }
    std::error_code missing;
    for (const tools::OptionalPath& input : inputs) {
        if (input && std::filesystem::is_regular_file(*output, missing) &&
            std::filesystem::equivalent(*output, *input, missing)) {
            throw core::InputError(fmt::format("{}: {} is also an input, and would be lost", flag, output->string()));
        }
    }
    tools::refuse_other_kind(*output, kind);
}

void add_data_dir_flag(CLI::App& parser, tools::OptionalPath& folder) {
    add_value(parser, "--data-dir", "DIR", folder, parse_path,
              "Where scores and progress are saved (default $XDG_DATA_HOME/corridor)");
}

}  // namespace desktop
