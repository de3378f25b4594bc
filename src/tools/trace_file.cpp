#include "tools/trace_file.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "engine/core/input_error.hpp"

namespace tools {

TraceFile::TraceFile(std::filesystem::path path, core::EventBus& bus, const runner::Tuning& tuning)
    : path_(std::move(path)),
      file_(path_, std::ios::binary),
      trace_([this](const std::string& line) { write(line); }, bus, tuning) {
    flush();
}

void TraceFile::flush() {
    file_.flush();
    note_failure();
    if (!failure_.empty()) {
        throw core::InputError(fmt::format("{}: cannot be written: {}", path_.string(), failure_));
    }
}

void TraceFile::write(const std::string& line) {
    file_ << line << '\n';
    note_failure();
}

void TraceFile::note_failure() {
    if (!file_ && failure_.empty()) {
        failure_ = std::generic_category().message(errno);
    }
}

}  // namespace tools
