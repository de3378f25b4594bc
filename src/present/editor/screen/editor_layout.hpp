// Where each part of the editor goes on a wide, a short and an upright screen. Grid units.
#pragma once

#include "engine/ui/grid.hpp"

namespace present::editing {

/// Between two controls.
inline constexpr float control_gap = 6;

struct EditorLayout {
    enum class Shape : std::uint8_t { wide, short_wide, upright };

    explicit EditorLayout(const ui::Grid& grid);

    Shape shape;
    float target;      ///< The least size of a control.
    ui::Rect top_bar;  ///< Over the top of the 3D view.
    ui::Rect view;     ///< What the 3D view is framed in.
    ui::Rect card;     ///< A fault, a hint or the medals.
    ui::Rect remark;
    ui::Rect selection;  ///< The selection's controls. On a short screen they take the place of the tools.
    ui::Rect prompts;
    ui::Rect desk;  ///< The ground under the next three.
    ui::Rect tools;
    ui::Rect timeline;
    ui::Rect transport;  ///< Snap, zoom and the overview. Empty on a short screen.
    ui::Rect clock;      ///< Only a wide screen has room for it.
    ui::Rect overview;   ///< On a short screen it is in the top bar.
    ui::Rect sheet;      ///< It leaves the timeline in sight, except on a short screen.
};

}  // namespace present::editing
