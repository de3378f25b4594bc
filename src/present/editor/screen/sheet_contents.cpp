// What is on the palette, the picker of chunks, the menu and the list of controls.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "present/editor/screen/bars.hpp"
#include "present/editor/screen/sheet.hpp"

namespace present::editing {
namespace {

std::string story_of(const runner::Catalog& catalog, const Brush& brush) {
    switch (brush.item.kind) {
        case ItemKind::hazard: return hazard_named(catalog, brush.item.id)->story;
        case ItemKind::power_up: return power_up_named(catalog, brush.item.id)->story;
        case ItemKind::set_piece: return brush.detail;
        default: return "";
    }
}

SheetContent palette_content(Workbench& bench, int tab) {
    const runner::Catalog& catalog = bench.editor.catalog();
    SheetContent content{.title = "Parts",
                         .tabs = {group_names.begin(), group_names.end()},
                         .entry_size = {tab < static_cast<int>(Group::set_pieces) ? 240 : 440, 60},
                         .note = "Choose a part, and then place it on the timeline."};
    for (const Brush& brush : brushes_of(catalog, bench.editor.track().music)) {
        if (brush.group != static_cast<Group>(tab)) {
            continue;
        }
        const bool in_use = bench.editor.brush() != nullptr && bench.editor.brush()->item == brush.item;
        content.suggested = in_use ? static_cast<int>(content.entries.size()) : content.suggested;
        content.entries.push_back({.label = brush.name,
                                   .detail = brush.detail,
                                   .picture = picture_of(bench, brush.item),
                                   .action =
                                       [&bench, brush] {
                                           bench.editor.use(brush);
                                           bench.editor.deselect();
                                           bench.sheet.reset();
                                       },
                                   .hint = story_of(catalog, brush),
                                   .tone = in_use ? Control::Tone::lit : Control::Tone::plain});
    }
    return content;
}

Control chunk_entry(Workbench& bench, const runner::ChunkDef& chunk) {
    const auto items_at = [&bench, &chunk](Pulses at) {
        const TrackItems items = editor::items_of_chunk(bench.editor.catalog(), chunk, bench.editor.track().music, at);
        return bench.mirror_stamps ? editor::mirrored(bench.editor.catalog(), items) : items;
    };
    const auto draw_strip = [&bench, &chunk, items_at](const ui::Canvas& canvas, ui::Rect room) {
        constexpr Pulses margin = runner::pulses_a_beat / 2;
        draw_track_strip(canvas, bench.editor.catalog(), items_at(margin), 0,
                         pulse_at(bench.editor.track().music, chunk.length) + 2 * margin, room.grown(-1),
                         bench.high_contrast());
    };
    const std::string piece = chunk.set_piece < 0 ? "" : bench.editor.catalog().set_pieces[chunk.set_piece].name + ": ";
    return {.label = piece + title_of(chunk),
            .picture = draw_strip,
            .action = [&bench, &chunk] { bench.editor.stamp(chunk, bench.mirror_stamps); },
            .ghost = [&bench, items_at] { return items_at(bench.editor.stamp_time()); },
            .shape = Control::Shape::tile};
}

SheetContent chunks_content(Workbench& bench, int tab) {
    const TrackEditor& editor = bench.editor;
    SheetContent content{
        .title = "Chunks",
        .tabs = {chunk_kind_names.begin(), chunk_kind_names.end()},
        .entry_size = bench.layout.shape == EditorLayout::Shape::upright ? ui::vec2(160, 76) : ui::vec2(196, 84),
        .note = fmt::format(
            "The next goes at bar {}, which is {} of {}.", editor.stamp_time() / runner::pulses_a_bar + 1,
            clock_time(seconds_at(editor.track().music, editor.stamp_time())), clock_time(editor.track().seconds()))};
    const std::vector<const runner::ChunkDef*> chunks = chunks_of(editor.catalog(), static_cast<ChunkKind>(tab));
    for (const runner::ChunkDef* chunk : chunks) {
        content.entries.push_back(chunk_entry(bench, *chunk));
    }
    const auto stamp_any = [&bench, chunks] {
        const std::uint64_t roll = bench.services.next_seed();
        bench.editor.stamp(*chunks[roll / 2 % chunks.size()], roll % 2 == 1);
    };
    content.extras = {
        {.label = "Random", .action = stamp_any, .hint = "Stamps any one of this kind.", .enabled = !chunks.empty()},
        {.label = "Mirror",
         .detail = bench.mirror_stamps ? "On" : "Off",
         .action = [&bench] { bench.mirror_stamps = !bench.mirror_stamps; },
         .hint = "Changes left and right over.",
         .tone = bench.mirror_stamps ? Control::Tone::lit : Control::Tone::plain},
        button_for(bench, Command::undo, Control::Shape::icon)};
    return content;
}

std::vector<Command> commands_on(MenuTab tab) {
    using enum Command;
    switch (tab) {
        case MenuTab::track: return {chunks, palette, commits, play_all, play, settings, share, keys, leave};
        case MenuTab::edit: return {paste, mark, select_all, undo, redo, fix, reroute, next_fault, previous_fault};
        case MenuTab::selection:
            return {longer, shorter, repeat, copy, cut, mirror, remove, commits, remove_time, export_chunk};
        case MenuTab::time: break;
    }
    return {snap, insert_time, remove_time, finish_here, zoom_in, zoom_out, to_start, to_end};
}

/// Those that are pressed several times running leave the menu open.
bool keeps_menu_open(Command command) {
    using enum Command;
    return std::ranges::count(std::array{snap, zoom_in, zoom_out, longer, shorter, undo, redo, repeat, mirror},
                              command) > 0;
}

SheetContent menu_content(Workbench& bench, int tab, input::Device device) {
    SheetContent content{.title = "Menu",
                         .tabs = {"Track", "Edit", "Selection", "Time"},
                         .entry_size = {240, 56},
                         .note = "The track saves itself as you go."};
    if (static_cast<MenuTab>(tab) == MenuTab::selection) {
        content.entries = property_controls(bench);
        content.note = bench.editor.selection().empty() ? "Select an item or mark a range first." : "";
    } else if (static_cast<MenuTab>(tab) == MenuTab::time) {
        content.note = "Time is inserted and removed by the range, or else by one bar at the cursor.";
    }
    for (const Command command : commands_on(static_cast<MenuTab>(tab))) {
        Control entry = entry_for(bench, command, device);
        if (command == Command::snap) {
            entry.label = fmt::format("Snap: {}", bench.editor.snap().name);
        } else if (command == Command::commits) {
            entry.label = "Add commits";
            entry.detail = "Along the safe way";
        }
        if (!keeps_menu_open(command)) {
            entry.action = [&bench, command] {
                bench.sheet.reset();
                run(bench, command);
            };
        }
        content.entries.push_back(std::move(entry));
    }
    content.suggested =
        static_cast<int>(std::ranges::find(content.entries, true, &Control::enabled) - content.entries.begin());
    return content;
}

/// What is no command: each is what it does, and then how.
std::vector<std::pair<const char*, const char*>> handling_by(int tab) {
    switch (tab) {
        case 0:
            return {{"Place, or select", "Click"},
                    {"Move, or draw a trail", "Drag"},
                    {"Lengthen", "Drag the grip at its end"},
                    {"Delete", "Right click"},
                    {"Select a range", "Shift + drag"},
                    {"Select one more", "Shift + click"},
                    {"Move the cursor", "Drag on the ruler"},
                    {"Scroll", "Wheel"},
                    {"Zoom", "Ctrl + wheel"},
                    {"Move the finish", "Drag its flag"}};
        case 1:
            return {{"Move", "Arrows"},
                    {"Move by a bar", "Page Up, Page Down"},
                    {"Place, or select", "Enter"},
                    {"Select a range", "Shift + ← →"},
                    {"Choose a tool", "1 to 7"},
                    {"Let go, or leave", "Esc"}};
        case 2:
            return {{"Move", "D-pad or left stick"},
                    {"Place, select, let go", "A"},
                    {"Choose a tool", "LB, RB"},
                    {"Scroll and zoom", "Right stick"},
                    {"Let go, or leave", "B"}};
        default:
            return {{"Place, or select", "Tap"},
                    {"Move an item", "Drag it"},
                    {"Lengthen", "Drag the grip at its end"},
                    {"Scroll", "Drag an empty lane"},
                    {"Zoom", "Pinch"},
                    {"Move the cursor", "Drag on the ruler"},
                    {"Select a range", "Drag with Select"},
                    {"Draw a trail", "Drag with Trail"}};
    }
}

SheetContent keys_content(Workbench& bench, int tab) {
    SheetContent content{
        .title = "Controls",
        .tabs = {"Mouse", "Keys", "Pad", "Touch"},
        .entry_size = {tab == 1 ? 290 : 236, 50},
        .note = "The white line is the referee's way through. A taller bar beneath it is a tighter press."};
    for (const auto& [what, how] : handling_by(tab)) {
        content.entries.push_back({.label = what, .detail = how});
    }
    constexpr std::array with_shortcuts{input::Device::touch, input::Device::keyboard, input::Device::pad,
                                        input::Device::touch};
    for (int command = 0; command < command_count; ++command) {
        if (const Control entry = entry_for(bench, static_cast<Command>(command), with_shortcuts.at(tab));
            !entry.detail.empty()) {
            content.entries.push_back({.label = entry.label, .detail = entry.detail});
        }
    }
    return content;
}

}  // namespace

SheetContent content_of(Workbench& bench, const OpenSheet& sheet, input::Device device) {
    switch (sheet.kind) {
        case SheetKind::palette: return palette_content(bench, sheet.tab);
        case SheetKind::chunks: return chunks_content(bench, sheet.tab);
        case SheetKind::menu: return menu_content(bench, sheet.tab, device);
        case SheetKind::settings: return settings_content(bench, sheet.tab);
        case SheetKind::share: return share_content(bench);
        case SheetKind::keys: return keys_content(bench, sheet.tab);
        default: return field_content(bench, sheet.kind, device);
    }
}

}  // namespace present::editing
