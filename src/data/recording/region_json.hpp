// How the events of the regions and the lab are spelt in traces, each as one line of JSON. Metres and radians.
#pragma once

#include <string>

#include "data/recording/lab_activity.hpp"
#include "engine/core/ticks.hpp"
#include "sim/region/events.hpp"

namespace recording {

std::string event_line(core::Ticks tick, const region::Event& event);
std::string event_line(core::Ticks tick, const LabActivity& activity);

}  // namespace recording
