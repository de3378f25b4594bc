// Bloom: blurs whatever glows through a chain of ever smaller render targets and back up. Private to gfx.
#pragma once

#include <array>

#include "engine/gfx/gl/effects/screen_program.hpp"
#include "engine/gfx/gl/render_target.hpp"

namespace gfx {

class Bloom {
public:
    static constexpr std::string_view name = "bloom";

    explicit Bloom(const Shaders& shaders);

    /// Adds the glow of `world`, whose alpha marks what glows, to `output`.
    void apply(const RenderTarget& world, const Surface& output, FrameCost& cost);

private:
    ScreenProgram pick_;
    ScreenProgram blur_;
    std::array<std::optional<RenderTarget>, 5> levels_;
};

}  // namespace gfx
