// How the events of the regions and the lab are spelt in traces. Metres and radians. Private to saves.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/event_bus.hpp"
#include "engine/core/ticks.hpp"

namespace recording {

/// Calls `write` with a line of JSON for each of those events. `tick` is read each time, and must outlive the result.
std::vector<core::Subscription> subscribe_to_region_lines(core::EventBus& bus, const core::Ticks& tick,
                                                          const std::function<void(const std::string&)>& write);

}  // namespace recording
