#include "data/recording/trace.hpp"

#include "data/recording/region_json.hpp"
#include "data/recording/run_json.hpp"

namespace recording {

Trace::Trace(LineWriter write, core::EventBus& bus, const runner::Tuning& tuning)
    : write_(std::move(write)), listeners_(bus) {
    const auto write_event = [this](const auto& event) { write_(event_line(tick_, event)); };
    listeners_.on<TickReached>([this](const TickReached& reached) { tick_ = reached.tick; });
    listeners_.on<runner::Event>([this, &tuning](const auto& event) { write_(event_line(tick_, event, tuning)); });
    listeners_.on<LeaderboardSaved>(write_event);
    listeners_.on<RunResult>(write_event);
    listeners_.on<LabActivity>(write_event);
    listeners_.on<region::Event>([this](const region::Event& event) {
        tick_ = std::holds_alternative<region::RegionEntered>(event) ? 0 : tick_;
        write_(event_line(tick_, event));
    });
}

void Trace::write_state(const runner::Run& run) {
    write_(state_line(run));
}

}  // namespace recording
