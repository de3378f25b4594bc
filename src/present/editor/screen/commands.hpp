// The editor's commands. Each is declared once, with its words, its key and its pad button, for the bars, the menu, the
// shortcuts and the list of keys.
#pragma once

#include "present/editor/screen/control.hpp"
#include "present/editor/screen/workbench.hpp"

namespace present::editing {

enum class Command : std::uint8_t {
    undo,
    redo,
    remove,
    repeat,
    copy,
    cut,
    paste,
    mirror,
    longer,
    shorter,
    deselect,
    mark,
    select_all,
    commits,
    export_chunk,
    insert_time,
    remove_time,
    finish_here,
    snap,
    zoom_in,
    zoom_out,
    to_start,
    to_end,
    next_fault,
    previous_fault,
    fix,
    reroute,
    play,
    play_all,
    palette,
    chunks,
    menu,
    settings,
    share,
    keys,
    leave,
};
inline constexpr int command_count = static_cast<int>(Command::leave) + 1;

/// The tabs of the menu.
enum class MenuTab : std::uint8_t { track, edit, selection, time };

/// The one that a key or a pad's button stands for.
std::optional<Command> command_of(const input::Press& press);
/// Does nothing while it is not enabled.
void run(Workbench& bench, Command command);
/// As the device's prompts would name it, or nothing.
std::string shortcut_of(Command command, input::Device device);

/// With a short label, for a bar. Its hint is its full name and its key.
Control button_for(Workbench& bench, Command command, Control::Shape shape);
/// With its full name, and its shortcut for a detail.
Control entry_for(Workbench& bench, Command command, input::Device device);

/// Uses it, or opens the palette at its kind if it is in use already.
void choose_tool(Workbench& bench, Tool tool);

}  // namespace present::editing
