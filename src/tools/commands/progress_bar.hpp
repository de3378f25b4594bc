// Shows how far a long job has come, on stderr. A terminal gets one line that is redrawn; a log gets a line a quarter,
// and at least one every few seconds.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace tools {

class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}

    void operator()(int done, int total);

private:
    std::string label_;
    int shown_ = 0;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
};

/// A line on stderr, in place of any bar that is being redrawn there.
void print_over_progress(std::string_view line);

}  // namespace tools
