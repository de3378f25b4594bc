#include "present/common/pages/page.hpp"

namespace present {

void draw_row(const ui::Canvas& canvas, ui::Rect row, ui::Color ink, std::string_view name, std::string_view remark) {
    const gfx::TextStyle remark_style = ui::mono(ui::small_text, ink == ui::white ? ui::muted : ink, ui::Align::right);
    const float remark_width = std::min(canvas.width(remark, remark_style), row.width / 2);
    canvas.fitted_text(row.at(0, 0.5f) + ui::vec2(16, 0), name, ui::body(22, ink), row.width - remark_width - 44);
    if (!remark.empty()) {
        canvas.fitted_text(row.at(1, 0.5f) - ui::vec2(16, 0), remark, remark_style, remark_width);
    }
}

Column::Column(const ui::Canvas& canvas, ui::Rect card, ui::Color rim)
    : canvas_(canvas), left_{card.x + 24, card.y + 16, card.width - 48, 0} {
    canvas.card(card, rim, ui::sheet_fill, 16);
}

ui::Rect Column::room(float height) {
    const ui::Rect taken{left_.x, left_.y, left_.width, height};
    left_.y += height;
    return taken;
}

Column& Column::heading(std::string_view text, ui::Color color) {
    canvas_.fitted_text(room(50).at(0, 0.46f), text, ui::display(32, color), left_.width);
    return *this;
}

Column& Column::passage(std::string_view text, ui::Color color, int most_lines) {
    const gfx::TextStyle style = ui::body(20, color);
    for (const std::string& line : canvas_.wrapped(text, style, left_.width, most_lines)) {
        canvas_.text(room(28).at(0, 0.5f), line, style);
    }
    room(10);
    return *this;
}

Column& Column::fact(std::string_view name, std::string_view value) {
    const ui::Rect row = room(36);
    const gfx::TextStyle name_style = ui::body(20, ui::muted);
    canvas_.text(row.at(0, 0.5f), name, name_style);
    canvas_.fitted_text(row.at(1, 0.5f), value, ui::mono(22, ui::white, ui::Align::right),
                        row.width - canvas_.width(name, name_style) - 16);
    return *this;
}

}  // namespace present
