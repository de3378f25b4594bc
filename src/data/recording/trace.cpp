#include "data/recording/trace.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "data/recording/lab_activity.hpp"
#include "data/recording/run_json.hpp"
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

template <core::Spelled Enum>
nlohmann::ordered_json region_field(const Enum& value) {
    return core::name_of(value);
}

nlohmann::ordered_json region_field(const region::Blow& blow) {
    return {{"origin", region_field(blow.origin)},
            {"yaw", region_field(blow.yaw)},
            {"reach", region_field(blow.reach)},
            {"arc", region_field(blow.arc)},
            {"damage", blow.damage},
            {"knockback", region_field(blow.knockback)}};
}

/// An event of a region, or of the lab.
template <class Kind>
std::string region_line(core::Ticks tick, const Kind& event) {
    nlohmann::ordered_json line{{"tick", tick}, {"event", Kind::names.front()}};
    [[maybe_unused]] std::size_t index = 0;
    std::apply([&](const auto&... value) { ((line[Kind::names[++index]] = region_field(value)), ...); },
               runner::fields_of(event));
    return line.dump();
}

}  // namespace

Trace::Trace(LineWriter write, core::EventBus& bus, const runner::Tuning& tuning)
    : write_(std::move(write)), listeners_(bus) {
    const auto write_event = [this](const auto& event) { write_(event_line(tick_, event)); };
    listeners_.on<TickReached>([this](const TickReached& reached) { tick_ = reached.tick; });
    listeners_.on<runner::Event>([this, &tuning](const auto& event) { write_(event_line(tick_, event, tuning)); });
    listeners_.on<LeaderboardSaved>(write_event);
    listeners_.on<RunResult>(write_event);
    listeners_.on<LabActivity>([this](const LabActivity& activity) { write_(region_line(tick_, activity)); });
    listeners_.on<region::Event>([this](const region::Event& event) {
        tick_ = std::holds_alternative<region::RegionEntered>(event) ? 0 : tick_;
        std::visit([this](const auto& held) { write_(region_line(tick_, held)); }, event);
    });
}

void Trace::write_state(const runner::Run& run) {
    write_(state_line(run));
}

}  // namespace recording
