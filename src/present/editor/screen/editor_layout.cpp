#include "present/editor/screen/editor_layout.hpp"

namespace present::editing {
namespace {

EditorLayout::Shape layout_shape(const ui::Grid& grid) {
    if (grid.upright()) {
        return EditorLayout::Shape::upright;
    }
    // A small window has the height of 720p, but a finger's targets leave no more room in it than a phone has.
    const bool cramped = grid.is_short() || grid.edges().height < 12 * grid.target();
    return cramped ? EditorLayout::Shape::short_wide : EditorLayout::Shape::wide;
}

}  // namespace

EditorLayout::EditorLayout(const ui::Grid& grid) : shape(layout_shape(grid)), target(grid.target()) {
    constexpr float edge = 8;
    constexpr float above_the_lanes = 72;
    const bool upright = shape == Shape::upright;
    const bool cramped = shape == Shape::short_wide;
    ui::Rect room = grid.edges().grown(-edge);
    sheet = room;
    top_bar = room.take_top(target, edge);

    if (cramped) {
        overview = top_bar;
        overview.take_left(3 * (target + control_gap));
        overview.take_right(2 * (target + control_gap) + 170 + control_gap);
    } else {
        transport = room.take_bottom(target, control_gap);
        overview = transport;
        overview.take_left(upright ? 84 : 124, control_gap);
        overview.take_right(2 * (target + control_gap));
        clock = upright ? clock : overview.take_right(180, control_gap);
    }
    const float lane = upright ? std::max(target - 8, 52.0f) : std::clamp(grid.edges().height / 17, 42.0f, 56.0f);
    timeline = room.take_bottom(above_the_lanes + 3 * lane, control_gap);
    const float tile = std::max(target, 60.0f);
    tools = room.take_bottom(upright ? 2 * tile + control_gap : tile, edge);
    desk = {grid.bounds().x, room.bottom(), grid.bounds().width, grid.bounds().bottom() - room.bottom()};

    if (!cramped) {
        sheet.height = timeline.y - edge - sheet.y;
    }

    room.take_bottom(edge);
    prompts = ui::Rect(room).take_bottom(32);
    selection = cramped ? tools : room.take_bottom(std::max(target, 54.0f), control_gap);
    card = ui::Rect(room).take_top(std::min(target + 104, room.height));
    card.width = upright ? card.width : std::min(430.0f, 0.42f * room.width);
    prompts.take_left(cramped ? card.width + control_gap : 0);
    // Only a wide screen's top bar has a gap for the track to run up through.
    const float view_top = shape == Shape::wide ? top_bar.y : top_bar.bottom();
    view = {top_bar.x, view_top, top_bar.width, desk.y - view_top - (cramped ? 0 : 2 * edge)};
    // Just enough to bring the track out from under the card, since the camera leans as it turns.
    view.take_left(cramped ? 0.6f * card.width : 0);
    remark = upright ? room.take_bottom(88) : ui::Rect(room).take_top(88);
    remark = upright ? remark : remark.take_right(card.width);
}

}  // namespace present::editing
