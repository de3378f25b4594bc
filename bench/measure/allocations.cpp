#include "measure/allocations.hpp"

#include <cstdlib>
#include <new>

namespace measure {
namespace {

std::int64_t& allocation_count() {
    thread_local std::int64_t count = 0;
    return count;
}

}  // namespace

std::int64_t allocations() {
    return allocation_count();
}

}  // namespace measure

// The standard library's array forms call these. So does its nothrow form, but a sanitizer's does not.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++measure::allocation_count();
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)
