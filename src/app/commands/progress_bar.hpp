// Shows how far a long job has come, on stderr. A terminal gets one line that is redrawn; a log gets a line a quarter.
#pragma once

#include <string>

namespace app {

class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}

    void operator()(int done, int total);

private:
    std::string label_;
    int shown_ = 0;
};

}  // namespace app
