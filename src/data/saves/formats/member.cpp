#include "data/saves/formats/member.hpp"

#include <fmt/core.h>

#include <cctype>
#include <charconv>
#include <nlohmann/json.hpp>

#include "engine/core/suggestion.hpp"
#include "engine/json/json.hpp"

namespace saves {
namespace {

/// What is left of a name without its letter case and its separators, so that noFlashes is no_flashes.
std::string bare_word(std::string name) {
    name = plain_id(std::move(name));
    std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
    return name;
}

std::string bare_word_in(const nlohmann::json& value) {
    return bare_word(value.is_string() ? value.get<std::string>() : value.dump());
}

std::string shown_path(const std::string& pointer) {
    return pointer.empty() ? "the file" : json::shown(pointer.substr(1));
}

}  // namespace

std::string plain_id(std::string written) {
    written.erase(written.find_last_not_of(' ') + 1);
    written.erase(0, written.find_first_not_of(' '));
    const auto plain = [](unsigned char letter) {
        return letter == ' ' ? '_' : static_cast<char>(std::tolower(letter));
    };
    std::ranges::transform(written, written.begin(), plain);
    return written;
}

void Member::refuse(std::string_view cause) const {
    findings_->faults.push_back(fmt::format("{} is {}, {}", shown_path(path_), json::shown(*value_), cause));
}

bool Member::read(bool& target) const {
    const std::string word = bare_word_in(*value_);
    const bool yes = word == "true" || word == "on" || word == "yes" || *value_ == 1;
    if (!yes && word != "false" && word != "off" && word != "no" && *value_ != 0) {
        refuse("which is not true or false");
        return false;
    }
    target = yes;
    return true;
}

bool Member::read(std::string& target) const {
    if (!value_->is_string()) {
        refuse("which is not text in quotes");
        return false;
    }
    value_->get_to(target);
    return true;
}

std::optional<double> Member::number() const {
    if (value_->is_number()) {
        return value_->get<double>();
    }
    if (value_->is_string()) {
        const auto& text = value_->get_ref<const std::string&>();
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        const std::string_view unit(end, text.data() + text.size());
        if (error == std::errc() && std::isfinite(value) && (unit.empty() || unit == "%" || unit == " %")) {
            return value;
        }
    }
    refuse("which is not a number");
    return std::nullopt;
}

std::optional<double> Member::number_within(double least, double most) const {
    const std::optional<double> value = number();
    if (!value || (*value >= least && *value <= most)) {
        return value;
    }
    const double nearest = std::clamp(*value, least, most);
    refuse(fmt::format("which is not from {:.15g} to {:.15g}, so it is taken as {:.15g}", least, most, nearest));
    return nearest;
}

std::optional<std::size_t> Member::choice(std::span<const std::string> words) const {
    const std::string word = bare_word_in(*value_);
    const auto found = std::ranges::find(words, word, bare_word);
    if (found == words.end()) {
        refuse("which is unknown" + core::choices(word, words));
        return std::nullopt;
    }
    return found - words.begin();
}

std::vector<Member> Member::elements() const {
    std::vector<Member> all;
    if (!value_->is_array()) {
        refuse("which is not a list in [ ]");
        return all;
    }
    for (const auto& element : value_->items()) {
        all.push_back(child(element.key(), element.value()));
    }
    return all;
}

std::vector<std::pair<std::string, Member>> Member::entries() const {
    std::vector<std::pair<std::string, Member>> all;
    if (!value_->is_object()) {
        refuse("which is not an object in { }");
        return all;
    }
    for (const auto& entry : value_->items()) {
        all.emplace_back(entry.key(), child(entry.key(), entry.value()));
    }
    return all;
}

Member Member::child(const std::string& key, const nlohmann::json& value) const {
    return {value, *findings_, (nlohmann::json::json_pointer(path_) / key).to_string()};
}

Members::Members(Member object) : object_(std::move(object)) {
    if (!object_.json().is_object()) {
        object_.refuse("which is not an object in { }");
    }
}

std::optional<Member> Members::find(const std::string& name) {
    known_.push_back(name);
    const nlohmann::json& object = object_.json();
    if (!object.is_object()) {
        return std::nullopt;
    }
    auto member = object.find(name);
    for (auto other = object.begin(); member == object.end() && other != object.end(); ++other) {
        member = bare_word(other.key()) == bare_word(name) ? other : member;
    }
    if (member == object.end()) {
        return std::nullopt;
    }
    found_.push_back(member.key());
    return object_.child(name, member.value());
}

std::optional<Member> Members::require(const std::string& name) {
    std::optional<Member> member = find(name);
    if (!member && object_.json().is_object()) {
        object_.findings_->faults.push_back(shown_path(object_.path_ + '/' + name) + " is missing");
    }
    return member;
}

std::vector<std::string> Members::finish(Unknown unknown) const {
    std::vector<std::string> meant;
    if (!object_.json().is_object()) {
        return meant;
    }
    for (const auto& [key, member] : object_.entries()) {
        if (std::ranges::find(found_, key) != found_.end()) {
            continue;
        }
        const std::string_view nearest = core::nearest_name(key, known_);
        if (nearest.empty() && unknown == Unknown::foreign) {
            object_.findings_->foreign[member.path_] = member.json().dump();
            continue;
        }
        object_.findings_->faults.push_back(
            fmt::format("{} is an unknown name{}", shown_path(member.path_), core::suggestion(key, known_)));
        meant.emplace_back(nearest);
    }
    return meant;
}

}  // namespace saves
