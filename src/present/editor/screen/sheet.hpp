// The editor's sheets: the palette, the chunks, the menu, the settings, sharing and the list of controls. All are tabs
// over pages of entries, worked by keys, pad, mouse, wheel and finger. Grid units.
#pragma once

#include "present/editor/screen/commands.hpp"

namespace present::editing {

struct SheetContent {
    std::string title;
    std::vector<std::string_view> tabs;
    Controls entries;
    ui::vec2 entry_size{250, 60};  ///< The least. They are widened to fill each row.
    int suggested = 0;             ///< The entry that has the focus at first.
    Controls extras;               ///< Buttons at the foot.
    std::string note;              ///< Beside those, unless the focus has a hint.
};

/// Of the sheet that is open, as are the functions below. These are in sheet_contents.cpp and track_sheets.cpp.
SheetContent content_of(Workbench& bench, const OpenSheet& sheet, input::Device device);
SheetContent settings_content(Workbench& bench, int tab);
SheetContent share_content(Workbench& bench);
SheetContent field_content(Workbench& bench, SheetKind kind, input::Device device);

/// Gives the track what is in the open sheet's field, if it has one.
void keep_typed_name(Workbench& bench);

struct LaidSheet {
    ui::Rect panel;
    ui::Rect title;
    ui::Rect field;
    ui::Rect note;
    Controls controls;
    int focus = 0;
    int pages = 1;
    SheetContent content;
};

LaidSheet lay_out_sheet(Workbench& bench, const OpenSheet& sheet, input::Device device);
/// It publishes ui::Response.
void handle_sheet(Workbench& bench, const input::InputEvent& event, input::Device device);
/// `age` is how long it has been open, in seconds.
void draw_sheet(const ui::Canvas& canvas, const Workbench& bench, const LaidSheet& laid, float age);

}  // namespace present::editing
