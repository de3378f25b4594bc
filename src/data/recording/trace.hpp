// Writes down the events of runs, regions and the lab, as JSON Lines. It only listens, so scenes need not know of it.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "engine/core/event_bus.hpp"
#include "sim/runner/run.hpp"

namespace recording {

class Trace {
public:
    /// Starts the file afresh. `tuning` must outlive the trace. Throws core::InputError if it cannot be written.
    Trace(std::filesystem::path path, core::EventBus& bus, const runner::Tuning& tuning);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    void write_state(const runner::Run& run);

    /// Throws core::InputError if any line so far has failed to reach the file.
    void flush();

private:
    void write(const std::string& line);
    void note_failure();

    std::filesystem::path path_;
    std::ofstream file_;
    std::string failure_;  // The cause of the first one, which listeners must not throw in the middle of a step.
    core::Ticks tick_ = 0;
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace recording
