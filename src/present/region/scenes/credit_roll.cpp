#include "present/region/scenes/credit_roll.hpp"

#include <algorithm>

#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"

namespace present {
namespace {

constexpr ui::Color credit_shade = gfx::rgb(0x0b0807);

struct RollLine {
    std::string text;  ///< Empty for a flourish.
    gfx::TextStyle style;
    float y = 0;  ///< From the first.
};

/// Names that follow one another under the same role, or under none, share its heading.
std::vector<RollLine> roll_lines(const ui::Canvas& canvas, const region::SceneDef& scene, std::string_view place,
                                 float room) {
    constexpr ui::Align centre = ui::Align::centre;
    std::vector<RollLine> lines;
    const auto add = [&](std::string_view text, const gfx::TextStyle& style, float gap) {
        for (std::string& part : canvas.wrapped(text, style, room, 3)) {
            const float y = lines.empty() ? 0 : lines.back().y + 1.25f * style.size + std::exchange(gap, 0.0f);
            lines.push_back({std::move(part), ui::outlined(style), y});
        }
    };
    add("CODEBASE", ui::display(52, colors::cream, centre), 0);
    add("CORRIDOR", ui::display(52, colors::gold, centre), -10);
    lines.push_back({.y = lines.back().y + 46});
    add(place, ui::body(24, colors::cream, centre), 4);
    gfx::TextStyle heading = ui::body(ui::small_text, colors::gold, centre);
    heading.tracking = 0.1f;
    std::string_view role;
    for (const region::Credit& credit : scene.credits) {
        if (!credit.role.empty() && std::exchange(role, credit.role) != credit.role) {
            add(credit.role, heading, &credit == scene.credits.data() ? 130 : 44);
        }
        add(credit.name, ui::display(27, colors::cream, centre), role.empty() ? 40 : 0);
    }
    return lines;
}

void shade_credit_column(const ui::Canvas& canvas, ui::Rect picture, ui::Rect column) {
    const ui::Color shade = gfx::faded(credit_shade, canvas.grid().upright() ? 0.42f : 0.58f);
    if (canvas.grid().upright()) {
        canvas.fill(picture, shade);
        return;
    }
    canvas.fill(picture.take_left(column.centre().x - picture.x), shade);
    canvas.fade_across(picture.take_left(0.85f * column.width), shade, gfx::faded(shade, 0));
}

void draw_last_card(const ui::Canvas& canvas, ui::Rect picture, float age) {
    const ui::vec2 middle{canvas.edges().centre().x, picture.centre().y};
    gfx::TextStyle style = ui::outlined(ui::display(68, colors::cream, ui::Align::centre));
    style.tracking = 0.08f;
    const ui::Canvas card = canvas.layer(core::smoothstep(age / 0.9f));
    card.fill(picture, gfx::faded(credit_shade, 0.45f));
    card.text(middle - ui::vec2(0, 40), "The End", style);
    draw_flourish(card, middle + ui::vec2(0, 16), 380 * ui::ease_out(age / 1.8f));
    card.text(middle + ui::vec2(0, 52), "Thank you for playing",
              ui::outlined(ui::body(24, colors::straw, ui::Align::centre)));
}

}  // namespace

ui::Rect credit_column(const ui::Grid& grid) {
    ui::Rect edges = grid.edges();
    return grid.upright() ? edges : edges.take_left(std::max(0.4f * edges.width, 420.0f));
}

void draw_flourish(const ui::Canvas& canvas, ui::vec2 centre, float width) {
    constexpr float gap = 14;
    const float arm = std::max(width / 2 - gap, 0.0f);
    const ui::Color clear = gfx::faded(colors::gold, 0);
    canvas.fade_across({centre.x - gap - arm, centre.y - 1, arm, 2}, clear, colors::gold);
    canvas.fade_across({centre.x + gap, centre.y - 1, arm, 2}, colors::gold, clear);
    canvas.polygon({{-1, 0}, {0, -1}, {1, 0}, {0, 1}}, centre, 7, colors::gold);
}

void draw_credit_roll(const ui::Canvas& canvas, ui::Rect picture, const SceneMoment& moment, std::string_view place) {
    constexpr float soft_edge = 70;
    const float first_hold = std::min(2.2f, 0.1f * moment.length);
    const float last_card_at = moment.length - std::min(4.5f, 0.22f * moment.length);
    const ui::Rect column = credit_column(canvas.grid());
    const std::vector<RollLine> lines = roll_lines(canvas, *moment.scene, place, column.width - 3 * ui::margin);

    // It gathers speed from rest, and is done when its last line is a third of the way down.
    const float share = core::ramp(moment.in_scene, first_hold, last_card_at);
    const float rolled = 1.05f * share * share / (share + 0.05f);
    const float top = core::mix(picture.centre().y - 70, picture.y + picture.height / 3 - lines.back().y, rolled);
    const ui::Canvas roll = canvas.layer(1 - core::ramp(moment.in_scene, last_card_at - 0.6f, last_card_at));
    shade_credit_column(roll, picture, column);
    for (const RollLine& line : lines) {
        const ui::vec2 pen{column.centre().x, top + line.y};
        // Those under the game's name wait until it moves.
        const float begun = line.y < 200 ? 1 : core::ramp(moment.in_scene, first_hold, first_hold + 1);
        const float shown = begun * core::ramp(std::min(pen.y - picture.y, picture.bottom() - pen.y), 20.0f, soft_edge);
        if (shown > 0 && line.text.empty()) {
            draw_flourish(roll.layer(shown), pen, 300);
        } else if (shown > 0) {
            roll.layer(shown).text(pen, line.text, line.style);
        }
    }
    if (moment.in_scene > last_card_at) {
        draw_last_card(canvas, picture, moment.in_scene - last_card_at);
    }
}

}  // namespace present
