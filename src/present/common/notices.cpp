#include "present/common/notices.hpp"

#include <fmt/core.h>

#include "engine/ui/menu.hpp"
#include "engine/ui/prompts.hpp"

namespace present {
namespace {

/// Returns its place. `room_on_right` is kept free of text.
ui::Rect draw_strip(const ui::Canvas& canvas, std::string_view message, float room_on_right, int least_lines = 1) {
    constexpr gfx::TextStyle style = ui::body(ui::small_text);
    constexpr float line_height = 23;
    constexpr float text_x = 54;
    constexpr int most_lines = 12;
    const ui::Rect screen = canvas.bounds();
    const ui::Rect edges = canvas.edges();
    const std::vector<std::string> lines =
        canvas.wrapped(message, style, edges.width - text_x - ui::margin - room_on_right, most_lines);
    const auto rows = static_cast<float>(std::max(static_cast<int>(lines.size()), least_lines));
    const ui::Rect strip{screen.x, screen.y, screen.width, 19 + line_height * rows};
    canvas.fill(strip, gfx::rgb(0x7a1830));
    ui::vec2 pen{edges.x + text_x, screen.y + 21};
    canvas.disc({edges.x + 28, pen.y}, 12, ui::white);
    canvas.text({edges.x + 28, pen.y}, "!", ui::body(ui::small_text, ui::night, ui::Align::centre));
    for (const std::string& line : lines) {
        canvas.text(pen, line, style);
        pen.y += line_height;
    }
    return strip;
}

}  // namespace

NoticeStrip::NoticeStrip(saves::GameState& state, core::EventBus& bus) : state_(&state), listeners_(bus) {
    listeners_.on<Refusal>([this](const Refusal& refusal) {
        refusal_ = refusal.message;
        since_refusal_ = 0;
    });
}

bool NoticeStrip::dismissible() const {
    return in_menu_ && since_refusal_ >= brief_seconds && !state_->notices().empty();
}

bool NoticeStrip::handle(const input::InputEvent& event) {
    if (!dismissible() || (!is_press(event, input::Action::erase) && !is_click(event, drawn_))) {
        return false;
    }
    state_->dismiss_first_notice();
    return true;
}

void NoticeStrip::update(double seconds, bool in_menu) {
    in_menu_ = in_menu;
    since_refusal_ += seconds;
    since_notice_ += seconds;
    if (state_->notices().empty()) {
        since_notice_ = core::long_ago;
    } else if (state_->notices().back() != notice_) {
        notice_ = state_->notices().back();
        since_notice_ = 0;
    }
}

void NoticeStrip::draw(const ui::Canvas& canvas) {
    constexpr float prompt_room = 160;
    if (since_refusal_ < brief_seconds) {
        draw_strip(canvas, refusal_, 0);
    } else if (dismissible()) {
        const std::size_t more = state_->notices().size() - 1;
        drawn_ = draw_strip(canvas, state_->notices().front(), prompt_room, more > 0 ? 2 : 1);
        const ui::vec2 corner{canvas.edges().right() - ui::margin, drawn_.y + 21};
        ui::draw_prompts(canvas, corner, {{"Del", "X", "Dismiss"}}, ui::Align::right);
        if (more > 0) {
            canvas.text(corner + ui::vec2(0, 28), fmt::format("{} more", more),
                        ui::body(ui::small_text, ui::white, ui::Align::right));
        }
    } else if (since_notice_ < brief_seconds) {
        draw_strip(canvas, notice_, 0);
    }
}

}  // namespace present
