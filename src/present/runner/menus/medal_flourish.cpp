#include "present/runner/menus/medal_flourish.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/runner/menus/medal_icons.hpp"

namespace present {
namespace {

void draw_medal_rays(const ui::Canvas& canvas, ui::vec2 centre, float reach, float angle, ui::Color color) {
    constexpr int rays = 12;
    constexpr float half_width = 0.13f;
    const ui::Color clear = gfx::faded(color, 0);
    for (int ray = 0; ray < rays; ++ray) {
        const float middle = angle + gfx::turn * gfx::share(ray, rays);
        const float length = ray % 2 == 0 ? reach : 0.82f * reach;
        canvas.triangle({centre, centre + length * gfx::around(middle - half_width),
                         centre + length * gfx::around(middle + half_width)},
                        {color, clear, clear});
    }
}

/// A ring and sparks that fly out as it lands.
void draw_medal_burst(const ui::Canvas& canvas, ui::vec2 centre, float size, float age, ui::Color color) {
    constexpr int sparks = 16;
    constexpr float seconds = 0.9f;
    if (age < 0 || age > seconds) {
        return;
    }
    const float out = ui::ease_out(age / seconds);
    const float left = 1 - age / seconds;
    canvas.ring(centre, size * (1 + 0.45f * out), 1 + 8 * left * left, gfx::faded(color, left * left));
    for (int spark = 0; spark < sparks; ++spark) {
        const float reach = size * (0.9f + (0.25f + 0.14f * static_cast<float>(spark * 7 % 4)) * out);
        const ui::vec2 place = centre + reach * gfx::around(gfx::turn * gfx::share(spark, sparks) + 0.2f);
        canvas.polygon(art::star(4, 0.3f), place + ui::vec2(0, 30 * age * age), 2 + 11 * left,
                       gfx::faded(spark % 2 == 0 ? color : ui::white, std::min(3 * left, 1.0f)));
    }
}

}  // namespace

void draw_medal_on_show(const ui::Canvas& canvas, ui::Rect place, const MedalShown& shown,
                        const saves::Comfort& comfort) {
    const ui::Color color = medal_color(shown.medal);
    const ui::Rect whole = place.at_most(place.width, 216);
    const ui::vec2 centre = whole.at(0.5f, 0.42f);
    const float size = std::min(0.36f * whole.width, 68.0f);
    const float age = shown.flourish.value_or(core::long_ago) - medal_lands_at;
    const float falling = core::saturate(-age / medal_lands_at);
    const float settled = ui::ease_out(age / 0.4f);
    if (age < 0 || shown.medal == referee::Medal::none) {
        draw_medal(canvas, centre, size, referee::Medal::none);
    }
    if (shown.flourish) {
        draw_medal_rays(canvas.layer(settled), centre, 1.9f * size, comfort.reduced_motion ? 0 : 0.25f * age, color);
    }
    if (shown.medal != referee::Medal::none) {
        const float bounce = age < 0 ? 0 : -0.12f * std::exp(-7 * age) * std::sin(20 * std::min(age, 2.0f));
        const float scale = comfort.reduced_motion ? 1 : 1 + 1.3f * falling * (2 - falling) + bounce;
        draw_medal(canvas.layer(1 - falling * falling), centre, scale * size, shown.medal);
    }
    if (!comfort.reduced_motion) {
        draw_medal_burst(canvas, centre, size, age, color);
    }
    canvas.layer(settled).fitted_text(whole.at(0.5f, 0.91f), shown.caption,
                                      shown.flourish ? ui::outlined(ui::display(28, color, ui::Align::centre))
                                                     : ui::body(20, color, ui::Align::centre),
                                      whole.width);
}

}  // namespace present
