#include "tools/commands/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

namespace tools {
namespace {

bool on_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace

void ProgressBar::operator()(int done, int total) {
    constexpr int width = 40;
    const bool terminal = on_a_terminal();
    const auto filled = static_cast<int>(std::int64_t{done} * width / total);
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::milliseconds longest_silence(terminal ? 100 : 5000);
    if (filled - shown_ < (terminal ? 1 : width / 4) && done < total && now - shown_at_ < longest_silence) {
        return;
    }
    shown_ = filled;
    shown_at_ = now;
    const char ending = terminal && done < total ? '\r' : '\n';
    std::cerr << fmt::format("{:<7}[{:.<{}}] {}/{}{}", label_, std::string(filled, '#'), width, done, total, ending);
}

void print_over_progress(std::string_view line) {
    constexpr std::string_view erase_line = "\x1B[K";
    std::cerr << fmt::format("{}{}\n", on_a_terminal() ? erase_line : "", line);
}

}  // namespace tools
