#include "scenes/notices.hpp"

namespace scenes {

void draw_notices(const ui::Canvas& canvas, const std::vector<std::string>& notices) {
    constexpr gfx::Lettering style = ui::body(ui::small_text);
    constexpr float line_height = 23;
    constexpr float text_x = 54;
    const ui::Rect screen = canvas.bounds();
    std::vector<std::string> lines;
    for (const std::string& notice : notices) {
        const std::vector<std::string> wrapped = canvas.wrapped(notice, style, screen.width - text_x - ui::margin);
        lines.insert(lines.end(), wrapped.begin(), wrapped.end());
    }
    if (lines.empty()) {
        return;
    }
    canvas.fill({screen.x, screen.y, screen.width, 13 + line_height * static_cast<float>(lines.size())},
                gfx::rgb(0x7a1830));
    ui::vec2 pen{screen.x + text_x, screen.y + 18};
    canvas.disc({screen.x + 28, pen.y}, 12, ui::white);
    canvas.text({screen.x + 28, pen.y}, "!", ui::body(ui::small_text, ui::night, ui::Align::centre));
    for (const std::string& line : lines) {
        canvas.text(pen, line, style);
        pen.y += line_height;
    }
}

RefusalStrip::RefusalStrip(core::EventBus& bus) : listeners_(bus) {
    listeners_.on<Refusal>([this](const Refusal& refusal) {
        message_ = refusal.message;
        age_ = 0;
    });
}

void RefusalStrip::draw(const ui::Canvas& canvas) const {
    if (constexpr double shown_seconds = 8; age_ < shown_seconds) {
        draw_notices(canvas, {message_});
    }
}

}  // namespace scenes
