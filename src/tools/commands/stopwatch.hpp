// Times the frames of a scene for `corridor bench`, and puts the times in its report. Milliseconds.
#pragma once

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "present/common/scene.hpp"
#include "tools/play/display.hpp"

namespace tools {

inline constexpr std::uint64_t bench_seed = 1;

struct Timings {
    std::vector<double> milliseconds;
    gfx::FrameCost most;
};

class Stopwatch {
public:
    explicit Stopwatch(const PlayOptions& options)
        : display_(options, platform::Visibility::on_screen), still_(options.still) {
        display_.window().set_vertical_sync(false);
        const platform::Size pixels = display_.window().pixel_size();
        size_ = {pixels.width, pixels.height};
        // The game is warmed behind the hub in the same way.
        display_.show(gfx::DrawList(glyphs_), size_);
    }

    /// Plays `seconds` of the scene, or what fits in three times as long, so that slow settings still finish.
    void time(present::Scene& scene, double seconds, Timings& timings) {
        using Clock = std::chrono::steady_clock;
        const auto cut_off = Clock::now() + std::chrono::duration<double>(3 * seconds);
        for (core::Ticks left = core::to_ticks(seconds); left > 0 && Clock::now() < cut_off; --left) {
            const Clock::time_point start = Clock::now();
            scene.update(still_ ? 0 : core::tick_seconds);
            const gfx::FrameCost cost = show(scene);
            timings.milliseconds.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
            timings.most = {std::max(timings.most.triangles, cost.triangles),
                            std::max(timings.most.draw_calls, cost.draw_calls)};
        }
    }

    gfx::FrameCost show(const present::Scene& scene) {
        gfx::DrawList list(glyphs_);
        scene.draw_world(list);
        scene.draw_interface({list, ui::Grid(size_), input::Device::keyboard});
        const gfx::FrameCost cost = display_.show(list, size_);
        // A swap may return before the drawing is done, and offscreen always does.
        gfx::finish_drawing();
        return cost;
    }

private:
    Display display_;
    bool still_;
    gfx::GlyphAtlas glyphs_ = ui::make_glyph_atlas();
    glm::ivec2 size_{1};
};

inline nlohmann::ordered_json scene_report(std::string_view name, Timings timings) {
    std::ranges::sort(timings.milliseconds);
    const auto percentile = [&](std::size_t percent) {
        return std::round(100 * timings.milliseconds[timings.milliseconds.size() * percent / 100]) / 100;
    };
    return {{"name", name},
            {"frame_ms_median", percentile(50)},
            {"frame_ms_p99", percentile(99)},
            {"frame_ms_most", std::round(100 * timings.milliseconds.back()) / 100},
            {"triangles", timings.most.triangles},
            {"draw_calls", timings.most.draw_calls}};
}

}  // namespace tools
