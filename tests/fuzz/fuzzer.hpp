// libFuzzer's way in. Each program defines `load`, which may refuse its input with a core::InputError and must not
// fail in any other way.
#pragma once

#include <cstdint>

#include "engine/core/input_error.hpp"
#include "support/scratch_folder.hpp"

namespace fuzz {

/// The folder is the same, and keeps what was written in it, from one call to the next.
void load(const support::ScratchFolder& folder, std::string_view bytes);

}  // namespace fuzz

// One source includes this in each program, and the name is libFuzzer's.
// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const support::ScratchFolder folder;
    try {
        fuzz::load(folder, {reinterpret_cast<const char*>(bytes), size});
    } catch (const core::InputError& refusal) {
        if (std::string_view(refusal.what()).empty()) {
            throw;
        }
    }
    return 0;
}
