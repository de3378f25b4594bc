#include "engine/json/json.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/json/excerpt.hpp"
#include "engine/json/syntax_error.hpp"

namespace json {
namespace {

constexpr int max_json_depth = 16;
constexpr int max_json_parts = 20'000;

/// Refuses repeated keys and documents past the limits, as the parser reads each part.
class StructureChecker {
public:
    StructureChecker(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {}

    bool operator()(int depth, Json::parse_event_t event, Json& part) {
        if (depth > max_json_depth) {
            refuse(fmt::format("nested deeper than the limit of {} levels", max_json_depth));
        }
        if (++parts_ > max_json_parts) {
            refuse(fmt::format("has more than the limit of {} keys and values", max_json_parts));
        }
        if (event == Json::parse_event_t::object_start) {
            open_objects_.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            open_objects_.pop_back();
        } else if (event == Json::parse_event_t::key && !open_objects_.back().insert(part.get<std::string>()).second) {
            // The search knows the line, but tells names apart by their spelling, which escapes can vary.
            refuse(find_syntax_error(text_).value_or(fmt::format("{} is given twice; keep one", shown(part))));
        } else if (part.is_number_float() && is_whole(part.get<double>())) {
            part = part.get<std::int64_t>();
        }
        return true;
    }

private:
    [[noreturn]] void refuse(std::string_view cause) const {
        throw core::InputError(fmt::format("{}: {}", name_, cause));
    }

    static bool is_whole(double number) { return number == std::trunc(number) && std::abs(number) < 0x1p53; }

    std::string_view text_;
    std::string name_;
    std::vector<std::set<std::string>> open_objects_;  // The keys that each has had so far.
    int parts_ = 0;
};

}  // namespace

Json parse_json(std::string_view text, const std::string& name) {
    text = core::without_byte_order_mark(text);
    constexpr bool allow_exceptions = false;
    constexpr bool ignore_comments = true;
    if (utf8::is_valid(text.begin(), text.end())) {
        Json document = Json::parse(text, StructureChecker(text, name), allow_exceptions, ignore_comments);
        if (!document.is_discarded()) {
            return document;
        }
    }
    throw NotJson(fmt::format("{}: not valid JSON: {}", name, find_syntax_error(text).value_or("it is damaged")));
}

std::string shown(const Json& value) {
    constexpr std::size_t longest_shown = 60;
    constexpr bool ascii_only = false;
    const std::string text = value.dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
    if (value.is_structured() && text.size() > longest_shown) {
        return value.is_array() ? fmt::format("a list of {}", value.size()) : "an object";
    }
    return excerpt(text, longest_shown);
}

}  // namespace json
