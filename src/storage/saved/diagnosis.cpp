#include "storage/saved/diagnosis.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "files/json_file.hpp"

namespace storage {
namespace {

/// Whether the file would be accepted with this value at one place in it.
using Trial = std::function<bool(const files::Json&)>;

/// A list or an object with only this one of `whole`'s members.
files::Json alone_in(const files::Json& whole, const std::string& key, const files::Json& member) {
    return whole.is_array() ? files::Json::array({member}) : files::Json::object({{key, member}});
}

std::string fault_within(const std::string& path, const files::Json& refused, const Trial& passes) {
    // Members can be tried singly only where none is required.
    if (refused.is_structured() && passes(files::Json(refused.type()))) {
        for (const auto& member : refused.items()) {
            const Trial passes_alone = [&](const files::Json& value) {
                return passes(alone_in(refused, member.key(), value));
            };
            if (!passes_alone(member.value())) {
                return fault_within(path + '/' + member.key(), member.value(), passes_alone);
            }
        }
    }
    return fmt::format("{} makes no sense: found {}", files::shown(path), files::shown(refused));
}

}  // namespace

std::string diagnose(const nlohmann::json& document, const nlohmann::json& sound, const Trial& accepts) {
    for (const auto& member : sound.items()) {
        const std::string& key = member.key();
        files::Json others = sound;
        others.erase(key);
        const Trial passes = [&](const files::Json& value) {
            others[key] = value;
            return accepts(others);
        };
        if (!document.contains(key) && !accepts(others)) {
            return fmt::format(R"("{}" is missing)", key);
        }
        if (document.contains(key) && !passes(document[key])) {
            return fault_within(key, document[key], passes);
        }
    }
    return "some of it makes no sense";
}

}  // namespace storage
