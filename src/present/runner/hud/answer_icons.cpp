#include "present/runner/hud/answer_icons.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/prompts.hpp"
#include "present/art/icons.hpp"

namespace present {

input::Action action_for(Answer answer) {
    using enum input::Action;
    return std::array{jump, roll, lane_left, lane_right}[static_cast<std::size_t>(answer)];
}

std::string_view word_for(Answer answer) {
    return core::words("JUMP", "ROLL", "LEFT", "RIGHT")[static_cast<std::size_t>(answer)];
}

std::string_view advice_for(Answer answer) {
    constexpr auto advice = core::words("Jump over it.", "Roll under it.", "Go round it.", "Go round it.");
    return advice[static_cast<std::size_t>(answer)];
}

void draw_answer_icon(const ui::Canvas& canvas, ui::vec2 centre, float radius, Answer answer, bool high_contrast) {
    gfx::Outline chevron = art::chevron();
    for (ui::vec2& point : chevron) {
        point = gfx::Transform{}.rolled(chevron_turn(answer)) * gfx::vec3(point, 0);
    }
    canvas.disc(centre, radius, color_of(answer, high_contrast));
    canvas.polygon(chevron, centre, 0.62f * radius, ui::night);
}

void draw_answer_badge(const ui::Canvas& canvas, ui::vec2 centre, Answer answer, bool high_contrast) {
    const float key_width = canvas.width(canvas.bindings().label(action_for(answer), canvas.device()), ui::body(18));
    const ui::Rect badge = ui::centred(centre, 210 + key_width, 60);
    canvas.card(badge, color_of(answer, high_contrast), ui::panel_fill, 30);
    draw_answer_icon(canvas, {badge.x + 30, centre.y}, 24, answer, high_contrast);
    canvas.text({badge.x + 66, centre.y}, word_for(answer), ui::display(30));
    ui::draw_prompts(canvas, {badge.right() - 10, centre.y}, {ui::prompt_for({action_for(answer)}, "")},
                     ui::Align::right);
}

void draw_timed_answer(const ui::Canvas& canvas, ui::vec2 centre, const Question& question, bool high_contrast,
                       double warning_seconds) {
    constexpr double acting_seconds = 0.35;
    if (question.seconds < warning_seconds) {
        const auto nearness = static_cast<float>(1 - core::ramp(question.seconds, acting_seconds, warning_seconds));
        draw_answer_badge(canvas.layer(4 * nearness), centre, question.answer, high_contrast);
        canvas.panel(ui::centred(centre + ui::vec2(0, 38), 180 * (1 - nearness), 5),
                     color_of(question.answer, high_contrast));
    }
}

}  // namespace present
