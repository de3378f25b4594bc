// Effects that copy part of the finished world and draw it back changed. A software driver pays by the pixel, so each
// keeps to the part of the picture where it shows. Private to gfx.
#pragma once

#include "engine/gfx/gl/effects/screen_program.hpp"
#include "engine/gfx/gl/render_target.hpp"

namespace gfx {

class ScreenEffect {
public:
    ScreenEffect(const Shaders& shaders, std::string_view fragment_source) : program(shaders, fragment_source) {}

    /// In shares of a surface, from its bottom left.
    struct Patch {
        vec2 low;
        vec2 high;
    };

    void redraw(const Surface& surface, std::initializer_list<Patch> patches, FrameCost& cost);

    ScreenProgram program;

private:
    std::optional<RenderTarget> copy_;
};

/// Softens edges just below the middle, where the hero stands. What is far off is too small to survive it.
class Smoothing {
public:
    static constexpr std::string_view name = "edge smoothing";

    explicit Smoothing(const Shaders& shaders) : effect_(shaders, shaders.smoothing_frag) {}
    void apply(const Surface& surface, FrameCost& cost);

private:
    ScreenEffect effect_;
};

/// Parts the colours at the sides, and leaves the middle clear.
class Aberration {
public:
    static constexpr std::string_view name = "chromatic aberration";

    explicit Aberration(const Shaders& shaders) : effect_(shaders, shaders.aberration_frag) {}
    /// `widest_side` is the share of the width that it covers at each side, at full strength.
    void apply(const Surface& surface, float strength, float widest_side, FrameCost& cost);

private:
    ScreenEffect effect_;
};

}  // namespace gfx
