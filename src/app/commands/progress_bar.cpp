#include "app/commands/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

namespace app {

void ProgressBar::operator()(int done, int total) {
    constexpr int width = 40;
    const bool terminal = isatty(STDERR_FILENO) != 0;
    const auto filled = static_cast<int>(std::int64_t{done} * width / total);
    if (filled - shown_ < (terminal ? 1 : width / 4) && done < total) {
        return;
    }
    shown_ = filled;
    const char ending = terminal && done < total ? '\r' : '\n';
    std::cerr << fmt::format("{:<7}[{:.<{}}] {}/{}{}", label_, std::string(filled, '#'), width, done, total, ending);
}

}  // namespace app
