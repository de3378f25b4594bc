#include "present/sound/region/ambience.hpp"

#include <array>
#include <glm/geometric.hpp>

#include "engine/core/blend.hpp"

namespace present {
namespace {

/// Between one call and the next. Each lasts about a second, so the ambience holds two or three voices at most.
constexpr float shortest_hush = 0.45f;
constexpr float longest_hush = 1.1f;

struct WildCall {
    std::string_view kind;  ///< Empty for a silence.
    float weight = 0;
    bool from_water = false;
};

auto wild_calls(const SoundScene& scene) {
    const float day = core::ramp(scene.hour, 4.5f, 6.0f) - core::ramp(scene.hour, 18.5f, 20.0f);
    const float woodland = scene.ambience == region::Soundscape::woodland ? 1 : 0;
    const float polar = scene.ambience == region::Soundscape::polar ? 1 : 0;
    const float night = woodland * (1 - day);
    const float birds = woodland * day * (scene.hour < 8 ? 3.0f : 1.0f);  // The dawn chorus.
    const float water = scene.shore ? 1 - core::ramp(glm::distance(*scene.shore, scene.at), 6.0f, 22.0f) : 0;
    return std::to_array<WildCall>({{"", 3 + 4 * (1 - woodland)},
                                    {"finch", birds},
                                    {"blackbird", birds},
                                    {"dove", birds / 4},
                                    {"cricket", 7 * night},
                                    {"owl", night / 3},
                                    {"water", 9 * water, true},
                                    {"frog", 3 * water * night, true},
                                    {"wind", 1 - woodland + 1.5f * polar},
                                    {"creak", 0.6f * polar},
                                    {"icicles", 0.6f * polar}});
}

}  // namespace

std::optional<Cue> Ambience::update(float seconds, const SoundScene& scene) {
    until_next_ -= seconds;
    if (until_next_ > 0 || scene.danger != DangerLevel::none) {
        return std::nullopt;
    }
    const auto between = [&](float least, float most) {
        return core::mix(least, most, static_cast<float>(random_.unit()));
    };
    until_next_ = between(shortest_hush, longest_hush);
    const auto calls = wild_calls(scene);
    const WildCall& call = calls.at(random_.weighted(calls.size(), [&](int index) { return calls.at(index).weight; }));
    if (call.kind.empty()) {
        return std::nullopt;
    }
    if (call.from_water) {
        return Cue{"wild", call.kind, scene.pan_of(*scene.shore), scene.decibels_from(*scene.shore)};
    }
    return Cue{"wild", call.kind, between(-0.9f, 0.9f), between(-6, 0)};
}

}  // namespace present
