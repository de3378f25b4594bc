#include "present/region/menus/sheet.hpp"

#include "present/art/icons.hpp"
#include "present/region/hud/colors.hpp"

namespace present {

void draw_sheet_frame(const ui::Canvas& canvas) {
    canvas.card(sheet_frame, colors::straw, colors::bark, 18);
    canvas.panel(sheet_close_button, colors::timber);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, sheet_close_button.centre(), 10, colors::cream);
    }
}

void draw_sheet_prompts(const ui::Canvas& canvas, const std::vector<ui::Prompt>& prompts) {
    ui::draw_prompts(canvas, {ui::stage.centre().x, 688}, prompts, ui::Align::centre);
}

float draw_detail_text(const ui::Canvas& canvas, float y, std::string_view passage, const gfx::TextStyle& style,
                       int most_lines, float indent) {
    for (const std::string& line : canvas.wrapped(passage, style, sheet_detail.width - indent, most_lines)) {
        canvas.text({sheet_detail.x + indent, y}, line, style);
        y += 1.32f * style.size;
    }
    return y;
}

bool asks_to_close(const input::InputEvent& event) {
    const bool pauses = is_press(event, input::Action::pause) && !std::get<input::Press>(event).works_menus();
    return is_press(event, input::Action::back) || pauses || is_click(event, sheet_close_button);
}

}  // namespace present
