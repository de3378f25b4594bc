#include "present/editor/screen/commands.hpp"

#include "data/tracks/chunk_export.hpp"
#include "present/editor/model/inspector.hpp"

namespace present::editing {
namespace {

using Bench = Workbench;

struct CommandDef {
    Command command;
    std::string_view label;
    std::string_view name;
    Symbol symbol;
    std::string_view key;     // As `chord_of` spells it.
    std::string_view button;  // As bindings do.
    void (*run)(Bench&);
    bool (*enabled)(const TrackEditor&) = [](const TrackEditor&) { return true; };
};

bool has_items(const TrackEditor& editor) {
    return !editor.selection().items.empty();
}

bool has_length(const TrackEditor& editor) {
    return editor.selection().single() != nullptr && item_fields(editor.selection().single()->kind).length;
}

bool has_faults(const TrackEditor& editor) {
    return editor.current_fault().has_value();
}

void lengthen(TrackEditor& editor, int way) {
    const TrackItem item = *editor.selection().single();
    const Pulses step = is_event(item.kind) ? runner::pulses_a_bar : editor.step();
    const Pulses least = item.kind == ItemKind::hazard ? 0 : std::min(step, item.length);
    editor.reshape({item}, {{with_length(item, std::max(item.length + way * step, least), editor.track().music)}, {}},
                   EditorSound::snap);
}

void mark_range(TrackEditor& editor) {
    if (editor.marking()) {
        editor.stop_marking();
    } else {
        editor.deselect();
        editor.start_marking();
        editor.say("Move the cursor to the other end of the range.");
    }
}

/// Trails may have been drawn or stamped with care, so only a range gives leave to replace them.
void commits_for_selection(TrackEditor& editor) {
    if (const std::optional<Span> range = editor.selection().range) {
        editor.add_commits(*range);
    } else {
        editor.fill_commits();
    }
}

void export_chunk(Bench& bench) {
    const Span range = bench.editor.selection().range.value_or(Span{});
    try {
        bench.services.bus.publish(Download{tracks::chunk_record(bench.services.rulesets.current(runner::Mode::ship),
                                                                 bench.editor.track(), range.from, range.until)});
    } catch (const core::InputError& error) {
        bench.editor.refuse(error.what());
    }
}

void zoom_by(Bench& bench, double factor) {
    const ui::Rect area = bench.map.area();
    bench.map.zoom(factor, std::clamp(bench.map.x_of(bench.editor.cursor()), area.x, area.right()));
}

void jump_to(TrackEditor& editor, Pulses at) {
    editor.set_cursor(at);
    editor.sound(EditorSound::snap);
}

/// Stamping leaves the cursor past all that has been built, where there is nothing to try.
void play_from_cursor(Bench& bench) {
    const Pulses cursor = bench.editor.cursor();
    const bool anything_ahead = std::ranges::any_of(bench.editor.track().items, [cursor](const TrackItem& item) {
        return item.kind != ItemKind::trail && item.until() >= cursor - runner::pulses_a_beat / 2;
    });
    bench.play_from = anything_ahead || !bench.editor.selection().empty() ? cursor : 0;
}

void open_menu(Bench& bench) {
    const MenuTab usual = bench.editor.can_paste() ? MenuTab::edit : MenuTab::track;
    bench.open(SheetKind::menu, static_cast<int>(bench.editor.selection().empty() ? usual : MenuTab::selection));
}

void open_palette(Bench& bench) {
    const Brush* brush = bench.editor.brush();
    bench.open(SheetKind::palette, brush != nullptr ? static_cast<int>(brush->group) : 0);
}

constexpr auto command_table = std::to_array<CommandDef>({
    {Command::undo, "Undo", "Undo", Symbol::undo, "Ctrl+Z", "lefttrigger", [](Bench& bench) { bench.editor.undo(); },
     [](const TrackEditor& editor) { return editor.draft().history().can_undo(); }},
    {Command::redo, "Redo", "Redo", Symbol::redo, "Ctrl+Y", "righttrigger", [](Bench& bench) { bench.editor.redo(); },
     [](const TrackEditor& editor) { return editor.draft().history().can_redo(); }},
    {Command::remove, "Delete", "Delete", Symbol::bin, "Delete", "x",
     [](Bench& bench) { bench.editor.remove_selection(); },
     [](const TrackEditor& editor) { return has_items(editor) || editor.item_at_cursor() != nullptr; }},
    {Command::repeat, "Repeat", "Repeat after itself", Symbol::repeat, "Ctrl+D", "",
     [](Bench& bench) { bench.editor.repeat(); }, has_items},
    {Command::copy, "Copy", "Copy", Symbol::copy, "Ctrl+C", "", [](Bench& bench) { bench.editor.copy(); }, has_items},
    {Command::cut, "Cut", "Cut", Symbol::copy, "Ctrl+X", "",
     [](Bench& bench) {
         bench.editor.copy();
         bench.editor.remove_selection();
     },
     has_items},
    {Command::paste, "Paste", "Paste at the cursor", Symbol::paste, "Ctrl+V", "",
     [](Bench& bench) { bench.editor.paste(); }, [](const TrackEditor& editor) { return editor.can_paste(); }},
    {Command::mirror, "Mirror", "Mirror", Symbol::mirror, "M", "", [](Bench& bench) { bench.editor.mirror(); },
     has_items},
    {Command::longer, "Longer", "Longer", Symbol::longer, "]", "", [](Bench& bench) { lengthen(bench.editor, 1); },
     has_length},
    {Command::shorter, "Shorter", "Shorter", Symbol::shorter, "[", "", [](Bench& bench) { lengthen(bench.editor, -1); },
     has_length},
    {Command::deselect, "Done", "Select nothing", Symbol::check, "", "", [](Bench& bench) { bench.editor.deselect(); },
     [](const TrackEditor& editor) { return !editor.selection().empty(); }},
    {Command::mark, "Range", "Mark a range", Symbol::range, "R", "leftstick",
     [](Bench& bench) { mark_range(bench.editor); }},
    {Command::select_all, "All", "Select all", Symbol::range, "Ctrl+A", "",
     [](Bench& bench) { bench.editor.select_range(0, bench.editor.track().length); }},
    {Command::commits, "Commits", "Add commits along the safe way", Symbol::commits, "0", "",
     [](Bench& bench) { commits_for_selection(bench.editor); }},
    {Command::export_chunk, "Export", "Export range as a chunk", Symbol::download, "", "", export_chunk,
     [](const TrackEditor& editor) { return editor.selection().range.has_value(); }},
    {Command::insert_time, "Add time", "Insert time", Symbol::insert_time, "I", "",
     [](Bench& bench) { bench.editor.insert_time(); }},
    {Command::remove_time, "Cut time", "Remove time", Symbol::remove_time, "Shift+I", "",
     [](Bench& bench) { bench.editor.remove_time(); }},
    {Command::finish_here, "Finish", "Finish at the cursor", Symbol::flag, "Shift+F", "",
     [](Bench& bench) { bench.editor.move_finish(bench.editor.cursor()); }},
    {Command::snap, "Snap", "Change the snap", Symbol::snap, "G", "", [](Bench& bench) { bench.editor.next_snap(); }},
    {Command::zoom_in, "Zoom in", "Zoom in", Symbol::plus, "=", "", [](Bench& bench) { zoom_by(bench, 1.4); }},
    {Command::zoom_out, "Zoom out", "Zoom out", Symbol::minus, "-", "", [](Bench& bench) { zoom_by(bench, 1 / 1.4); }},
    {Command::to_start, "Start", "Go to the start", Symbol::back, "Home", "",
     [](Bench& bench) { jump_to(bench.editor, 0); }},
    {Command::to_end, "End", "Go to the finish", Symbol::next, "End", "",
     [](Bench& bench) { jump_to(bench.editor, bench.editor.track().length); }},
    {Command::next_fault, "Next", "Next fault", Symbol::next, "N", "",
     [](Bench& bench) { bench.editor.go_to_fault(1); }, has_faults},
    {Command::previous_fault, "Previous", "Previous fault", Symbol::back, "Shift+N", "",
     [](Bench& bench) { bench.editor.go_to_fault(-1); }, has_faults},
    {Command::fix, "Fix", "Accept the fix", Symbol::check, "F", "rightstick",
     [](Bench& bench) { bench.editor.accept_fix(); }, [](const TrackEditor& editor) { return editor.can_fix(); }},
    {Command::reroute, "Reroute", "Reroute the trail", Symbol::commits, "", "",
     [](Bench& bench) { bench.editor.add_commits(bench.editor.faulty_trail().value_or(Span{})); },
     [](const TrackEditor& editor) { return editor.draft().judged() && editor.faulty_trail(); }},
    {Command::play, "Play", "Play from the cursor", Symbol::play, "Space", "start", play_from_cursor},
    {Command::play_all, "Play all", "Play from the start", Symbol::play_all, "Shift+Space", "",
     [](Bench& bench) { bench.play_from = 0; }},
    {Command::palette, "All parts", "All parts", Symbol::palette, "8", "back", open_palette},
    {Command::chunks, "Chunks", "Stamp chunks", Symbol::chunks, "9", "",
     [](Bench& bench) { bench.sheet = bench.last_chunks; }},
    {Command::menu, "More", "Menu", Symbol::menu, "Tab", "y", open_menu},
    {Command::settings, "Settings", "Track settings", Symbol::settings, "", "",
     [](Bench& bench) { bench.open(SheetKind::settings); }},
    {Command::share, "Share", "Share", Symbol::share, "", "", [](Bench& bench) { bench.open(SheetKind::share); }},
    {Command::keys, "Controls", "Controls", Symbol::keys, "F1", "", [](Bench& bench) { bench.open(SheetKind::keys); }},
    {Command::leave, "Leave", "Save and leave", Symbol::back, "", "", [](Bench& bench) { bench.leaving = true; }},
});

/// Other keys that people expect.
constexpr auto other_keys = std::to_array<std::pair<std::string_view, Command>>({
    {"Ctrl+Shift+Z", Command::redo},
    {"Backspace", Command::remove},
    {"P", Command::play},
    {"Shift+P", Command::play_all},
    {"B", Command::palette},
    {"C", Command::chunks},
    {"Shift+=", Command::zoom_in},
    {"Keypad +", Command::zoom_in},
    {"Keypad -", Command::zoom_out},
    {"Shift+/", Command::keys},
});

const CommandDef& def_of(Command command) {
    return *std::ranges::find(command_table, command, &CommandDef::command);
}

std::string chord_of(const input::Press& press) {
    std::string chord = press.control ? "Ctrl+" : "";
    chord += press.shift ? "Shift+" : "";
    return chord + (press.letter != 0 ? std::string(1, static_cast<char>(press.letter - 'a' + 'A')) : press.source);
}

}  // namespace

std::optional<Command> command_of(const input::Press& press) {
    if (press.source.empty()) {
        return std::nullopt;
    }
    const bool pad = press.device == input::Device::pad;
    const std::string chord = chord_of(press);
    for (const CommandDef& def : command_table) {
        if ((pad ? def.button : def.key) == chord) {
            return def.command;
        }
    }
    for (const auto& [key, command] : other_keys) {
        if (!pad && key == chord) {
            return command;
        }
    }
    return std::nullopt;
}

void run(Workbench& bench, Command command) {
    if (def_of(command).enabled(bench.editor)) {
        def_of(command).run(bench);
    }
}

std::string shortcut_of(Command command, input::Device device) {
    const std::string source(device == input::Device::pad ? def_of(command).button : def_of(command).key);
    if (device == input::Device::touch || source.empty()) {
        return "";
    }
    // A key goes by its place, and so is named for what is printed there. A shortcut with Ctrl goes by its letter.
    const std::size_t key = source.starts_with("Shift+") ? source.find('+') + 1 : 0;
    return source.starts_with("Ctrl+") ? source : source.substr(0, key) + input::label_of(device, source.substr(key));
}

Control button_for(Workbench& bench, Command command, Control::Shape shape) {
    const CommandDef& def = def_of(command);
    return {.label = std::string(def.label),
            .symbol = def.symbol,
            .action = [&bench, command] { run(bench, command); },
            .hint = std::string(def.name) +
                    (def.key.empty() ? "" : "  ·  " + shortcut_of(command, input::Device::keyboard)),
            .enabled = def.enabled(bench.editor),
            .shape = shape};
}

Control entry_for(Workbench& bench, Command command, input::Device device) {
    const CommandDef& def = def_of(command);
    return {.label = std::string(def.name),
            .detail = shortcut_of(command, device),
            .symbol = def.symbol,
            .action = [&bench, command] { run(bench, command); },
            .enabled = def.enabled(bench.editor)};
}

void choose_tool(Workbench& bench, Tool tool) {
    if (bench.editor.tool() == tool && tool != Tool::select && tool != Tool::trail) {
        open_palette(bench);
    }
    bench.editor.use(tool);
    if (tool != Tool::select) {
        bench.editor.deselect();
    }
}

}  // namespace present::editing
