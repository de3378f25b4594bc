#include "present/runner/hud/pursuit_alert.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/runner/hud/hud_layout.hpp"

namespace present {
namespace {

/// They bracket the picture like a sight, so that a pursuit is told by a shape and not by a colour alone.
void draw_corner_bars(const ui::Canvas& canvas) {
    constexpr float length = 90;
    constexpr float thickness = 6;
    const ui::Rect frame = canvas.edges().grown(-8);
    for (const ui::vec2 corner : {ui::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        for (const ui::vec2 size : {ui::vec2(length, thickness), {thickness, length}}) {
            const ui::vec2 start = frame.at(corner.x, corner.y) - size * corner;
            canvas.fill({start.x, start.y, size.x, size.y}, ui::danger);
        }
    }
}

}  // namespace

void PursuitPanel::update(float seconds) {
    constexpr float slide_seconds = 0.25f;
    const runner::Health& health = playhead_->run.health();
    if (health.pursued()) {
        critical_ = health.critical();
        remaining_ = core::to_seconds(health.pursuit_left());
        length_ = health.pursuit_length().seconds;
        closeness_ = static_cast<float>(health.threat());
    }
    shown_ = core::approach(shown_, health.pursued() ? 1.0f : 0.0f, seconds / slide_seconds);
    time_ = shown_ > 0 && !playhead_->comfort.no_flashes ? time_ + seconds : 0;
}

void PursuitPanel::draw(const ui::Canvas& canvas) const {
    if (shown_ == 0) {
        return;
    }
    const ui::Rect screen = canvas.bounds();
    const float entry = ui::ease_out(shown_);
    const float beats_per_second = critical_ ? 2 : 1;
    const ui::Color blush =
        gfx::faded(ui::danger, entry * (0.36f + 0.1f * std::sin(gfx::turn * beats_per_second * time_)));
    constexpr float edge = 30;
    canvas.fade_across({screen.x, screen.y, edge, screen.height}, blush, ui::Color(0));
    canvas.fade_across({screen.right() - edge, screen.y, edge, screen.height}, ui::Color(0), blush);
    draw_corner_bars(canvas.layer(entry));

    const ui::Canvas sheet = canvas.layer(entry, {60 * (1 - entry), 0});
    ui::Rect panel = hud_layout(canvas).pursuit;
    sheet.card(panel, ui::danger, gfx::faded(gfx::rgb(0x2c0a1e), 0.93f));
    const bool roomy = !canvas.grid().upright();
    if (roomy) {
        draw_radar(sheet, panel.take_left(92).centre() + ui::vec2(6, 0));
    }
    const ui::Rect words = panel.at_most(panel.width - 24, panel.height);
    sheet.meter({words.x, words.at(0, 0.85f).y - 3, words.width, 7}, static_cast<float>(1 - remaining_ / length_),
                ui::good);
    sheet.fitted_text(words.at(0, 0.2f), critical_ ? "HOLD ON!" : "DEADLINE INBOUND", ui::display(22, ui::danger),
                      words.width);
    sheet.fitted_text(words.at(0, 0.44f), roomy ? "Another hit ends the run" : "One more hit ends it",
                      ui::body(ui::small_text), words.width);
    sheet.fitted_text(words.at(0, 0.67f), fmt::format("Safe in {:.0f} s", std::ceil(remaining_)),
                      ui::mono(ui::small_text, ui::good), roomy ? words.width : 130);
}

void PursuitPanel::draw_radar(const ui::Canvas& canvas, ui::vec2 centre) const {
    constexpr float radius = 38;
    const float ping = std::fmod(time_, 1.0f);
    canvas.disc(centre, radius + 2, ui::danger);
    canvas.disc(centre, radius, ui::night);
    canvas.disc(centre, radius * core::mix(0.1f, 1.0f, ping), gfx::faded(ui::danger, 0.4f * (1 - ping)));
    canvas.disc(centre - ui::vec2(0, 10), 5, ui::white);
    const gfx::Outline hound{{-1, -0.8}, {1, -0.8}, {0, 1}};
    canvas.polygon(hound, centre + ui::vec2(0, core::mix(30.0f, 5.0f, closeness_)), 8, ui::danger);
}

}  // namespace present
