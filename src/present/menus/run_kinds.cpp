#include "present/menus/run_kinds.hpp"

#include <fmt/core.h>

#include <numbers>
#include <ranges>

#include "present/runner/tutorial/lessons.hpp"

namespace present {
namespace {

/// From pointing up to pointing up and to the right.
ui::vec2 at_launch_angle(ui::vec2 point) {
    return ui::vec2(point.x + point.y, point.y - point.x) / std::numbers::sqrt2_v<float>;
}

/// Its right half is given, from the top down.
gfx::Outline rocket_part(const gfx::Outline& half) {
    gfx::Outline whole;
    for (const ui::vec2 point : half) {
        whole.push_back(at_launch_angle({-point.x, point.y}));
    }
    for (const ui::vec2 point : half | std::views::reverse) {
        if (point.x > 0) {
            whole.push_back(at_launch_angle(point));
        }
    }
    return whole;
}

}  // namespace

std::string title_of(RunKind kind) {
    if (kind.mode == runner::Mode::track) {
        return "Track";
    }
    return kind.mode == runner::Mode::ship ? fmt::format("Ship It, severity {}", kind.severity) : "Classic";
}

std::string_view advice_against(const runner::BossDef& boss) {
    constexpr auto advice = core::words("Run through each tool.", "Take tools in its weak point's lane.",
                                        "Fire tools down the flooded lanes.", "Reach each lock's lane first.");
    return boss.finale ? "It uses all that the run has taught."
                       : advice[static_cast<std::size_t>(boss.phases.front().rule)];
}

void draw_rocket(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color ink, ui::Color ground) {
    static const gfx::Outline hull_and_fins = rocket_part({{0, 1.36f},
                                                           {0.24f, 1.08f},
                                                           {0.4f, 0.72f},
                                                           {0.46f, 0.32f},
                                                           {0.44f, 0.02f},
                                                           {0.78f, -0.34f},
                                                           {0.78f, -0.82f},
                                                           {0.34f, -0.52f}});
    static const gfx::Outline flame = rocket_part({{0.2f, -0.66f}, {0.23f, -0.88f}, {0, -1.34f}});
    const ui::vec2 porthole = at_launch_angle({0, 0.46f});
    canvas.polygon(hull_and_fins, centre, size, ink);
    canvas.polygon(flame, centre, size, ink);
    canvas.disc(centre + size * ui::vec2(porthole.x, -porthole.y), 0.2f * size, ground);
}

Route run_from_menu(const Services& services, RunKind kind) {
    const bool new_player = services.state.career_known() && !services.state.career().met.contains(tutorial_id);
    if (!new_player || services.autopilot) {
        return new_run(kind.mode, kind.severity, runner::IntroMode::full);
    }
    return {.place = Place::tutorial, .from = Place::runner_menu, .kind = kind};
}

}  // namespace present
