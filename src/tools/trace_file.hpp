// The file of `--trace`.
#pragma once

#include <filesystem>
#include <fstream>

#include "data/recording/trace.hpp"

namespace tools {

class TraceFile {
public:
    /// Starts the file afresh. `tuning` must outlive this. Throws core::InputError if it cannot be written.
    TraceFile(std::filesystem::path path, core::EventBus& bus, const runner::Tuning& tuning);

    void write_state(const runner::Run& run) { trace_.write_state(run); }
    /// Throws core::InputError if any line so far has failed to reach the file.
    void flush();

private:
    void write(const std::string& line);
    void note_failure();

    std::filesystem::path path_;
    std::ofstream file_;
    std::string failure_;  ///< The cause of the first one, which a listener must not throw in the middle of a step.
    recording::Trace trace_;
};

}  // namespace tools
