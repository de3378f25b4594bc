#include "files/json_file.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "files/text_file.hpp"

namespace files {
namespace {

constexpr int max_json_depth = 16;
constexpr int max_json_parts = 20'000;

std::string shortened(const std::string& text, std::size_t length) {
    return text.size() > length ? text.substr(0, length) + "..." : text;
}

/// Sees each part of a document as the parser reads it.
class Proofreader {
public:
    explicit Proofreader(std::filesystem::path path) : path_(std::move(path)) {}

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
            refuse(fmt::format("{} is given twice; keep one", shown(part)));
        } else if (part.is_number_float() && is_whole(part.get<double>())) {
            part = part.get<std::int64_t>();
        }
        return true;
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw core::InputError(fmt::format("{}: {}", path_.string(), cause));
    }

private:
    static bool is_whole(double number) { return number == std::trunc(number) && std::abs(number) < 0x1p53; }

    std::filesystem::path path_;
    std::vector<std::set<std::string>> open_objects_;  // The keys that each has had so far.
    int parts_ = 0;
};

}  // namespace

Json read_json(const std::filesystem::path& path, std::size_t max_mebibytes) {
    const Proofreader proofreader(path);
    const std::string text = read_text(path, max_mebibytes);
    if (!utf8::is_valid(text)) {
        throw NotJson(fmt::format("{}: not valid JSON: it must be saved as UTF-8", path.string()));
    }
    try {
        return Json::parse(text, proofreader);
    } catch (const Json::exception& error) {
        // The library's own code for the error comes first, in brackets.
        const std::string message = error.what();
        const std::string cause = shortened(message.substr(message.find("] ") + 2), 200);
        throw NotJson(fmt::format("{}: not valid JSON: {}", path.string(), cause));
    }
}

std::string shown(const Json& value) {
    constexpr std::size_t longest_shown = 60;
    constexpr bool ascii_only = true;
    const std::string text = value.dump(-1, ' ', ascii_only);
    if (value.is_structured() && text.size() > longest_shown) {
        return value.is_array() ? fmt::format("a list of {}", value.size()) : "an object";
    }
    return shortened(text, longest_shown);
}

}  // namespace files
