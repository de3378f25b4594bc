// A button of the editor, on a bar or on a sheet. They are made afresh from the workbench for each event and each
// picture, so none is ever out of date. Grid units.
#pragma once

#include <functional>

#include "present/editor/screen/symbols.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace present::editing {

struct Control {
    /// A picture alone; one above its label; or one to the left of a label and a detail. With no picture, the words
    /// are centred.
    enum class Shape : std::uint8_t { icon, tile, row };
    enum class Tone : std::uint8_t { plain, lit, featured, alarm };

    std::string label;
    std::string detail;
    Symbol symbol = Symbol::none;
    std::function<void(const ui::Canvas&, ui::Rect)> picture;  ///< In place of the symbol.
    std::function<void()> action;                              ///< Without one it only tells something.
    std::function<void()> less;  ///< On a sheet, this makes it a value between a minus, and a plus for `action`.
    std::function<runner::TrackItems()> ghost;  ///< What it would add, to show while it has the focus.
    std::string hint;                           ///< Shown while it is pointed at.
    bool enabled = true;
    Shape shape = Shape::row;
    Tone tone = Tone::plain;
    ui::Rect place{};
};

using Controls = std::vector<Control>;

void draw_control(const ui::Canvas& canvas, const Control& control, bool focused);
/// The index of the one that can be pressed there.
std::optional<int> control_at(const Controls& controls, ui::vec2 point);

/// Up to `most_lines` of a passage, left-aligned about the middle height of `room`.
void draw_passage(const ui::Canvas& canvas, ui::Rect room, std::string_view passage, ui::Color color, int most_lines);

}  // namespace present::editing
