#include "data/recording/region_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "data/recording/lab_activity.hpp"
#include "sim/region/events.hpp"
#include "sim/runner/event_fields.hpp"

namespace recording {
namespace {

template <class Value>
nlohmann::ordered_json region_field(const Value& value) {
    return value;
}

/// To four places, past which a float's digits are noise.
nlohmann::ordered_json region_field(float value) {
    return std::round(static_cast<double>(value) * 1e4) / 1e4;
}

nlohmann::ordered_json region_field(region::vec3 place) {
    return {region_field(place.x), region_field(place.y), region_field(place.z)};
}

nlohmann::ordered_json region_field(region::Defence defence) {
    constexpr std::array names{"none", "dodged", "blocked", "parried"};
    return names.at(static_cast<std::size_t>(defence));
}

nlohmann::ordered_json region_field(const region::Blow& blow) {
    return {{"origin", region_field(blow.origin)},
            {"yaw", region_field(blow.yaw)},
            {"reach", region_field(blow.reach)},
            {"arc", region_field(blow.arc)},
            {"damage", blow.damage},
            {"knockback", region_field(blow.knockback)}};
}

nlohmann::ordered_json region_field(const std::vector<region::Stack>& stacks) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const region::Stack& stack : stacks) {
        list.push_back({{"item", stack.item}, {"count", stack.count}});
    }
    return list;
}

nlohmann::ordered_json region_field(const std::optional<region::Milestone>& milestone) {
    constexpr std::array kinds{"quest_started", "step_done", "cache_taken", "flag_raised", "item_owned"};
    if (!milestone) {
        return nullptr;
    }
    return {{"kind", kinds.at(static_cast<std::size_t>(milestone->kind))},
            {"id", milestone->id},
            {"step", milestone->step}};
}

template <class Kind>
std::string region_line(core::Ticks tick, const Kind& event) {
    nlohmann::ordered_json line{{"tick", tick}, {"event", Kind::names.front()}};
    [[maybe_unused]] std::size_t index = 0;
    std::apply([&](const auto&... value) { ((line[Kind::names[++index]] = region_field(value)), ...); },
               runner::fields_of(event));
    return line.dump();
}

}  // namespace

std::vector<core::Subscription> subscribe_to_region_lines(core::EventBus& bus, const core::Ticks& tick,
                                                          const std::function<void(const std::string&)>& write) {
    const auto write_event = [&tick, write](const auto& event) { write(region_line(tick, event)); };
    const auto subscribe_to = [&]<class... Kinds>(const Kinds&...) {
        return std::vector{bus.subscribe<LabActivity>(write_event), bus.subscribe<Kinds>(write_event)...};
    };
    return std::apply(subscribe_to, region::EventKinds{});
}

}  // namespace recording
