#include "data/recording/trace.hpp"

#include "data/recording/region_json.hpp"
#include "data/recording/run_json.hpp"
#include "sim/region/events.hpp"

namespace recording {

Trace::Trace(LineWriter write, core::EventBus& bus, const runner::Tuning& tuning) : write_(std::move(write)) {
    const auto write_event = [this](const auto& event) { write_(event_line(tick_, event)); };
    subscriptions_ = {
        bus.subscribe<TickReached>([this](const TickReached& reached) { tick_ = reached.tick; }),
        bus.subscribe<runner::Event>([this, &tuning](const auto& event) { write_(event_line(tick_, event, tuning)); }),
        bus.subscribe<LeaderboardSaved>(write_event),
        bus.subscribe<RunResult>(write_event),
        bus.subscribe<region::RegionEntered>([this](const region::RegionEntered&) { tick_ = 0; }),
    };
    const std::vector regions = subscribe_to_region_lines(bus, tick_, write_);
    subscriptions_.insert(subscriptions_.end(), regions.begin(), regions.end());
}

void Trace::write_state(const runner::Run& run) {
    write_(state_line(run));
}

}  // namespace recording
