#include "data/content/tuning_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/content/json/json.hpp"
#include "data/content/problem.hpp"
#include "engine/core/input_error.hpp"
#include "engine/core/suggestion.hpp"

namespace content {
namespace {

using runner::Tunable;
using runner::Tuning;

constexpr std::size_t max_label_bytes = 40;

bool in_range(const Json& value, const Tunable& tunable) {
    return value.is_number() && value.get<double>() >= tunable.lowest && value.get<double>() <= tunable.highest;
}

std::string range_of(const Tunable& tunable) {
    return fmt::format("from {} to {}", tunable.lowest, tunable.highest);
}

/// How one type of tunable is written in a file, and which values it takes.
template <class Value>
struct Form;

template <>
struct Form<double> {
    using Written = double;
    static bool takes(const Json& value, const Tunable& tunable) { return in_range(value, tunable); }
    static std::string allowed(const Tunable& tunable) { return "a number " + range_of(tunable); }
};

template <>
struct Form<core::Duration> : Form<double> {};

template <>
struct Form<int> {
    using Written = int;
    static bool takes(const Json& value, const Tunable& tunable) {
        return value.is_number_integer() && in_range(value, tunable);
    }
    static std::string allowed(const Tunable& tunable) { return "a whole number " + range_of(tunable); }
};

template <>
struct Form<bool> {
    using Written = bool;
    static bool takes(const Json& value, const Tunable& /*tunable*/) { return value.is_boolean(); }
    static std::string allowed(const Tunable& /*tunable*/) { return "true or false"; }
};

template <>
struct Form<runner::Numbers> {
    using Written = runner::Numbers;
    static bool takes(const Json& value, const Tunable& tunable) {
        const auto fits = [&](const Json& item) { return in_range(item, tunable); };
        return value.is_array() && std::ranges::all_of(value, fits);
    }
    static std::string allowed(const Tunable& tunable) { return "a list of numbers " + range_of(tunable); }
};

template <>
struct Form<runner::Labels> {
    using Written = runner::Labels;
    static bool takes(const Json& value, const Tunable& /*tunable*/) {
        const auto fits = [](const Json& item) {
            return item.is_string() && item.get<std::string>().size() <= max_label_bytes;
        };
        return value.is_array() && std::ranges::all_of(value, fits);
    }
    static std::string allowed(const Tunable& /*tunable*/) {
        return fmt::format("a list of texts of at most {} bytes", max_label_bytes);
    }
};

std::string allowed_for(const Tunable& tunable) {
    return std::visit([&]<class Value>(Value Tuning::*) { return Form<Value>::allowed(tunable); }, tunable.field);
}

bool assign(Tuning& tuning, const Tunable& tunable, const Json& value) {
    const auto set = [&]<class Value>(Value Tuning::* field) {
        const bool taken = Form<Value>::takes(value, tunable);
        if (taken) {
            tuning.*field = Value(value.get<typename Form<Value>::Written>());
        }
        return taken;
    };
    return std::visit(set, tunable.field);
}

std::string written_value(const Tuning& tuning, const Tunable& tunable) {
    const auto write = [&]<class Value>(Value Tuning::* field) {
        if constexpr (std::is_same_v<Value, core::Duration>) {
            return Json((tuning.*field).seconds).dump();
        } else {
            return Json(tuning.*field).dump();
        }
    };
    return std::visit(write, tunable.field);
}

std::string unknown_name(const std::string& name) {
    std::vector<std::string> known;
    for (const Tunable& tunable : runner::tunables()) {
        known.emplace_back(tunable.name);
    }
    return fmt::format("unknown tuning name {}{}; `corridor tuning` lists them", shown(name),
                       core::suggestion(name, known));
}

}  // namespace

Tuning read_tuning(const core::NamedText& file, Tuning tuning) {
    const Json document = json::parse_json(file.text, file.name);
    if (!document.is_object()) {
        throw core::InputError(
            fmt::format(R"({}: found {}; must be an object such as {{"base_speed": 15}})", file.name, shown(document)));
    }

    std::vector<Problem> problems;
    const auto table = runner::tunables();
    for (const auto& [name, value] : document.items()) {
        const auto tunable = std::ranges::find(table, name, &Tunable::name);
        if (tunable == table.end()) {
            problems.push_back({file.name, "", unknown_name(name)});
        } else if (!assign(tuning, *tunable, value)) {
            problems.push_back(
                {file.name, "/" + name, fmt::format("found {}; must be {}", shown(value), allowed_for(*tunable))});
        }
    }
    // A rejected value has kept its default, which could contradict the others through no fault of theirs.
    if (problems.empty()) {
        for (const std::string& sentence : runner::contradictions(tuning)) {
            problems.push_back({file.name, "", sentence});
        }
    }
    if (!problems.empty()) {
        throw core::InputError(describe(problems));
    }
    return tuning;
}

std::string tuning_reference(const Tuning& tuning) {
    std::string text;
    for (const Tunable& tunable : runner::tunables()) {
        const std::string_view space = tunable.unit.empty() ? "" : " ";
        text += fmt::format("{} = {}{}{}\n", tunable.name, written_value(tuning, tunable), space, tunable.unit);
        text += fmt::format("    {} ({})\n", tunable.meaning, allowed_for(tunable));
    }
    return text;
}

}  // namespace content
