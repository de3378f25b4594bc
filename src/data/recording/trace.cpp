#include "data/recording/trace.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "engine/core/input_error.hpp"
#include "sim/region/events.hpp"
#include "data/recording/region_json.hpp"
#include "data/recording/run_json.hpp"

namespace recording {

Trace::Trace(std::filesystem::path path, core::EventBus& bus, const runner::Tuning& tuning)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
    flush();
    const auto write_event = [this](const auto& event) { write(event_line(tick_, event)); };
    subscriptions_ = {
        bus.subscribe<TickReached>([this](const TickReached& reached) { tick_ = reached.tick; }),
        bus.subscribe<runner::Event>([this, &tuning](const auto& event) { write(event_line(tick_, event, tuning)); }),
        bus.subscribe<LeaderboardSaved>(write_event),
        bus.subscribe<RunResult>(write_event),
        bus.subscribe<region::RegionEntered>([this](const region::RegionEntered&) { tick_ = 0; }),
    };
    const std::vector regions = subscribe_to_region_lines(bus, tick_, [this](const std::string& line) { write(line); });
    subscriptions_.insert(subscriptions_.end(), regions.begin(), regions.end());
}

void Trace::write_state(const runner::Run& run) {
    write(state_line(run));
}

void Trace::flush() {
    file_.flush();
    note_failure();
    if (!failure_.empty()) {
        throw core::InputError(fmt::format("{}: cannot be written: {}", path_.string(), failure_));
    }
}

void Trace::write(const std::string& line) {
    file_ << line << '\n';
    note_failure();
}

void Trace::note_failure() {
    if (!file_ && failure_.empty()) {
        failure_ = std::generic_category().message(errno);
    }
}

}  // namespace recording
