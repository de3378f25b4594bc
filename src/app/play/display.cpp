#include "app/play/display.hpp"

namespace app {
namespace {

/// Needs the window's context, to ask what is doing the drawing.
gfx::Quality quality_for(QualityChoice choice) {
    constexpr gfx::Quality low{.most_rows = 720};
    constexpr gfx::Quality medium{.most_rows = 1440, .samples = 4};
    constexpr gfx::Quality high{.scale = 2, .most_rows = 2160, .samples = 4};
    switch (choice) {
        case QualityChoice::low: return low;
        case QualityChoice::medium: return medium;
        case QualityChoice::high: return high;
        case QualityChoice::automatic: break;
    }
    return gfx::renders_in_software() ? low : medium;
}

}  // namespace

Display::Display(const PlayOptions& options, platform::Showing showing)
    : window("Codebase Corridor", {options.size.width, options.size.height}, showing),
      renderer(quality_for(options.quality)) {}

}  // namespace app
