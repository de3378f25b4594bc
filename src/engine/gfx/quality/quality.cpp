#include "engine/gfx/quality/quality.hpp"

#include <algorithm>
#include <initializer_list>

namespace gfx {

Quality quality_of(Level level) {
    constexpr Quality medium{
        .most_rows = 1440, .samples = 4, .pixel_light = true, .lamps = 6, .shadow_side = 2048, .bloom = true};
    constexpr Quality high{.most_rows = 2880,
                           .samples = 8,
                           .pixel_light = true,
                           .lamps = 16,
                           .shadow_side = 4096,
                           .bloom = true,
                           .reflections = true};
    switch (level) {
        case Level::smooth: return {.smoothing = true};
        case Level::medium: return medium;
        case Level::high: return high;
        case Level::low: break;
    }
    return {};
}

Quality with_fewer_targets(const Quality& quality) {
    if (quality.reflections) {
        return quality_of(Level::medium);
    }
    Quality lower = quality;
    if (quality.samples > 0) {
        lower.samples = 0;
    } else if (quality.shadow_side > 0) {
        lower.shadow_side = 0;
    } else {
        lower = {.no_targets = !quality.pixel_light};
    }
    return lower;
}

LevelRange levels_for(std::string_view renderer_name) {
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](auto word) { return renderer_name.find(word) != std::string_view::npos; });
    };
    if (mentions({"llvmpipe", "softpipe", "SwiftShader", "Software"})) {
        return {Level::smooth, Level::smooth};
    }
    const bool powerful = mentions({"NVIDIA", "GeForce", "Radeon RX", "Radeon Pro", "Apple M"});
    return {powerful ? Level::high : Level::medium, Level::high};
}

}  // namespace gfx
