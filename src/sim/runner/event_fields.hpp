// Walks any event's fields by name, so that a trace writer needs no code for each kind of event.
#pragma once

#include <string_view>
#include <tuple>

#include "sim/runner/events.hpp"

namespace runner {

inline std::string_view event_name(const Event& event) {
    return std::visit([](const auto& held) { return held.names.front(); }, event);
}

/// References to the fields. An event whose `names` miscounts its fields fails to compile here.
template <class Kind>
auto fields_of([[maybe_unused]] const Kind& event) {
    constexpr std::size_t count = Kind::names.size() - 1;
    if constexpr (count == 0) {
        return std::tie();
    } else if constexpr (count == 1) {
        const auto& [a] = event;
        return std::tie(a);
    } else if constexpr (count == 2) {
        const auto& [a, b] = event;
        return std::tie(a, b);
    } else if constexpr (count == 3) {
        const auto& [a, b, c] = event;
        return std::tie(a, b, c);
    } else {
        const auto& [a, b, c, d] = event;
        return std::tie(a, b, c, d);
    }
}

/// Calls `visit(name, value)` for each field. A value is a number, a bool, text, a `Spelled` enum, a `Summary` or an
/// `Attack`.
template <class Visitor>
void for_each_field(const Event& event, Visitor visit) {
    const auto visit_all = [&](const auto& held) {
        [[maybe_unused]] std::size_t index = 0;
        std::apply([&](const auto&... value) { (visit(held.names[++index], value), ...); }, fields_of(held));
    };
    std::visit(visit_all, event);
}

}  // namespace runner
