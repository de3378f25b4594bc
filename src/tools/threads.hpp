// The threads that the fairness checks are given.
#pragma once

#include <functional>

namespace tools {

/// Calls `work` once on each core, and waits. If any throws, so does this, once the others have stopped.
void on_every_core(const std::function<void()>& work);

}  // namespace tools
