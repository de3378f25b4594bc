#include "present/editor/screen/control.hpp"

namespace present::editing {
namespace {

constexpr float control_line = 22;

ui::Color fill_of(const Control& control) {
    if (!control.action || !control.enabled) {
        return glm::mix(ui::sheet_fill, ui::well, 0.45f);
    }
    switch (control.tone) {
        case Control::Tone::lit: return gfx::rgb(0x4449b8);
        case Control::Tone::featured: return gfx::rgb(0x12805a);
        case Control::Tone::alarm: return gfx::rgb(0x9c2140);
        default: return ui::well;
    }
}

void draw_picture(const ui::Canvas& canvas, const Control& control, ui::Rect room, ui::Color ink) {
    if (control.picture) {
        control.picture(canvas, room);
    } else {
        draw_symbol(canvas, control.symbol, room.centre(), std::min({room.width, room.height, 26.0f}) / 2, ink);
    }
}

void draw_words(const ui::Canvas& canvas, const Control& control, ui::Rect room, gfx::TextStyle style) {
    const ui::vec2 anchor = room.at(style.align == ui::Align::centre ? 0.5f : 0, 0.5f);
    const ui::vec2 half_line{0, control_line / 2};
    gfx::TextStyle second = style;
    second.size = ui::small_text;
    std::vector<std::string> lines{control.label, control.detail};
    if (control.detail.empty()) {
        lines = canvas.with_settings(canvas.bindings(), 0).wrapped(control.label, second, room.width, 2);
    } else {
        second.color = glm::mix(style.color, ui::muted, control.enabled ? 0.8f : 0.0f);
    }
    // A word that is too long for a line is better cut short than broken.
    if (lines.size() == 1 || (control.detail.empty() && !lines.front().ends_with(' '))) {
        canvas.fitted_text(anchor, control.label, style, room.width);
        return;
    }
    style.size = control.detail.empty() ? ui::small_text : style.size;
    canvas.fitted_text(anchor - half_line, lines[0], style, room.width);
    canvas.fitted_text(anchor + half_line, lines[1], second, room.width);
}

}  // namespace

void draw_control(const ui::Canvas& canvas, const Control& control, bool focused) {
    constexpr float radius = 9;
    const ui::Color fill = glm::mix(fill_of(control), ui::white, focused && control.enabled ? 0.12f : 0.0f);
    const ui::Color ink = control.enabled ? ui::white : glm::mix(ui::well, ui::muted, 0.55f);
    if (focused) {
        canvas.panel(control.place.grown(3), ui::accent, radius + 3);
    }
    if (control.action) {
        canvas.mark_target(control.place);
        canvas.card(control.place, control.enabled ? ui::muted : ui::well, fill, radius);
    } else {
        canvas.panel(control.place, fill, radius);
    }
    if (control.tone == Control::Tone::lit) {
        canvas.fill({control.place.x + radius, control.place.bottom() - 3, control.place.width - 2 * radius, 3},
                    ui::white);
    }
    ui::Rect room = control.place.grown(-4);
    if (!control.picture && control.symbol == Symbol::none) {
        draw_words(canvas, control, room, ui::body(20, ink, ui::Align::centre));
    } else if (control.shape == Control::Shape::icon) {
        draw_picture(canvas, control, room.grown(-6), ink);
    } else if (control.shape == Control::Shape::tile) {
        canvas.fitted_text(room.take_bottom(24).centre(), control.label,
                           ui::body(ui::small_text, ink, ui::Align::centre), room.width);
        room.take_top(2);
        draw_picture(canvas, control, room, ink);
    } else {
        room.take_left(4);
        room.take_right(control.detail.empty() ? 4 : 0);
        const float side = control.picture ? std::min(room.height, 48.0f) : 30;
        draw_picture(canvas, control, room.take_left(side, 6).at_most(side, side), ink);
        draw_words(canvas, control, room, ui::body(20, ink));
    }
}

std::optional<int> control_at(const Controls& controls, ui::vec2 point) {
    for (int index = 0; index < std::ssize(controls); ++index) {
        if (controls[index].action && controls[index].place.contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void draw_passage(const ui::Canvas& canvas, ui::Rect room, std::string_view passage, ui::Color color, int most_lines) {
    const gfx::TextStyle style = ui::body(ui::small_text, color);
    // Larger text is given up sooner than the end of a sentence.
    const bool fits = std::ssize(canvas.wrapped(passage, style, room.width)) <= most_lines;
    const ui::Canvas sized = fits ? canvas : canvas.with_settings(canvas.bindings(), 0);
    const std::vector<std::string> lines = sized.wrapped(passage, style, room.width, most_lines);
    ui::vec2 pen = room.at(0, 0.5f) - ui::vec2(0, (control_line + 1) * static_cast<float>(lines.size() - 1) / 2);
    for (const std::string& line : lines) {
        sized.text(pen, line, style);
        pen.y += control_line + 1;
    }
}

}  // namespace present::editing
