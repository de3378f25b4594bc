// Counts calls to operator new, for the tests and benchmarks of code that promises not to allocate.
#pragma once

#include <cstdint>

namespace measure {

/// How many allocations this thread has made so far. Read it before and after the code in question.
std::int64_t allocations();

}  // namespace measure
