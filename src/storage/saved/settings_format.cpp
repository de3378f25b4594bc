#include "storage/saved/settings_format.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace storage {
namespace {

/// Calls `visit(key, member)`, with a span as well for a level.
template <class AnySettings, class Visitor>
void for_each_setting(AnySettings& settings, Visitor visit) {
    visit("fullscreen", settings.fullscreen);
    visit("vsync", settings.vsync);
    visit("frame_cap", settings.frame_cap);
    visit("quality", settings.quality);
    visit("text_size", settings.text_size);
    visit("master_volume", settings.master_volume, volume_span);
    visit("music_volume", settings.music_volume, volume_span);
    visit("effects_volume", settings.effects_volume, volume_span);
    visit("rumble", settings.rumble, rumble_span);
    visit("camera_sensitivity", settings.camera_sensitivity, sensitivity_span);
    visit("invert_x", settings.invert_x);
    visit("invert_y", settings.invert_y);
    visit("reduced_motion", settings.comfort.reduced_motion);
    visit("no_flashes", settings.comfort.no_flashes);
    visit("high_contrast", settings.comfort.high_contrast);
    visit("dodge_hints", settings.comfort.dodge_hints);
    visit("game_speed", settings.comfort.game_speed, game_speed_span);
}

bool read_setting(const nlohmann::json& value, bool& target) {
    target = value.is_boolean() ? value.get<bool>() : target;
    return value.is_boolean();
}

bool read_setting(const nlohmann::json& value, int& target, Span span) {
    if (value.is_number()) {
        target = static_cast<int>(std::clamp<double>(value.get<double>(), span.least, span.most));
    }
    return value.is_number();
}

/// A frame cap may be written as the number that it is.
template <runner::Spelled Enum>
bool read_setting(const nlohmann::json& value, Enum& target) {
    const std::string word = value.is_string() ? value.get<std::string>() : value.dump();
    const std::optional<Enum> found = runner::from_name<Enum>(word);
    target = found.value_or(target);
    return found.has_value();
}

bool read_slots(const nlohmann::json& slots, platform::Action action, platform::Bindings& bindings) {
    constexpr std::size_t longest_name = 32;
    const auto is_name = [](const nlohmann::json& source) {
        return source.is_string() && source.get<std::string>().size() <= longest_name;
    };
    if (!slots.is_array() || slots.size() != platform::pad_slot + 1 || !std::ranges::all_of(slots, is_name)) {
        return false;
    }
    for (int slot = 0; slot <= platform::pad_slot; ++slot) {
        bindings.bind(action, slot, slots[slot].get<std::string>());
    }
    return true;
}

bool read_bindings(const nlohmann::json& object, platform::Bindings& bindings) {
    bool sound = object.is_object();
    for (const platform::Control& control : platform::controls()) {
        if (const auto slots = object.find(control.id); slots != object.end()) {
            sound = read_slots(*slots, control.action, bindings) && sound;
        }
    }
    if (!object.contains("retry")) {
        bindings.give_way(platform::Action::retry);
    }
    return sound;
}

void add_missing_members(const nlohmann::json& from, nlohmann::ordered_json& to) {
    if (!from.is_object()) {
        return;
    }
    for (const auto& member : from.items()) {
        to.emplace(member.key(), nlohmann::ordered_json(member.value()));
    }
}

}  // namespace

nlohmann::ordered_json encode(const Settings& settings) {
    nlohmann::ordered_json body;
    for_each_setting(settings, [&]<class Value>(const char* key, const Value& value, auto...) {
        if constexpr (runner::Spelled<Value>) {
            body[key] = runner::name_of(value);
        } else {
            body[key] = value;
        }
    });
    for (const platform::Control& control : platform::controls()) {
        body["bindings"][std::string(control.id)] = settings.bindings.of(control.action);
    }
    return body;
}

bool decode(const nlohmann::json& document, Settings& settings) {
    bool sound = document.is_object();
    for_each_setting(settings, [&](const char* key, auto& target, auto... span) {
        sound = (!document.contains(key) || read_setting(document[key], target, span...)) && sound;
    });
    return (!document.contains("bindings") || read_bindings(document["bindings"], settings.bindings)) && sound;
}

void carry_unknown_settings(const nlohmann::json& document, nlohmann::ordered_json& body) {
    add_missing_members(document, body);
    // SavedFile writes its own.
    body.erase("meta");
    if (document.contains("bindings")) {
        add_missing_members(document["bindings"], body["bindings"]);
    }
}

void merge_changes(const Settings& before, const Settings& now, Settings& saved) {
    const nlohmann::ordered_json changes = nlohmann::ordered_json::diff(encode(before), encode(now));
    const nlohmann::json merged = encode(saved).patch(changes);
    decode(merged, saved);
}

}  // namespace storage
