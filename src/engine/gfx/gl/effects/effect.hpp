// An optional render pass, compiled on first use and dropped if its shader fails. Private to gfx.
#pragma once

#include <optional>
#include <vector>

#include "engine/gfx/gl/program.hpp"
#include "engine/gfx/shaders.hpp"

namespace gfx {

/// `Pass` is made from the shaders when it is first wanted, and has a `name` for the warning if that fails.
template <class Pass>
class Effect {
public:
    void prepare(const Shaders& shaders, std::vector<std::string>& warnings) {
        if (std::exchange(tried_, true)) {
            return;
        }
        try {
            pass_.emplace(shaders);
        } catch (const ShaderError& error) {
            warnings.push_back("drawing without " + std::string(Pass::name) + ": " + error.what());
        }
    }

    /// Null unless it is both wanted and working.
    Pass* when(bool wanted) { return wanted && pass_ ? &*pass_ : nullptr; }

private:
    bool tried_ = false;
    std::optional<Pass> pass_;
};

}  // namespace gfx
