#include "present/editor/screen/sheet.hpp"

#include <fmt/core.h>

#include "engine/ui/menu.hpp"

namespace present::editing {
namespace {

using input::Action;

void lay(LaidSheet& laid, Control control, ui::Rect place) {
    control.place = place;
    laid.controls.push_back(std::move(control));
}

void close_sheet(Workbench& bench) {
    const OpenSheet closed = std::exchange(bench.sheet, {}).value_or(OpenSheet{});
    if (closed.kind == SheetKind::chunks) {
        bench.last_chunks = closed;
    } else if (closed.field) {
        bench.open(closed.opened_from);
    }
}

void turn_page(Workbench& bench, int by, int pages) {
    if (bench.sheet) {
        bench.sheet->page = (std::min(bench.sheet->page, pages - 1) + by + pages) % pages;
    }
}

void lay_head(Workbench& bench, const OpenSheet& sheet, ui::Rect& room, LaidSheet& laid) {
    const float target = bench.layout.target;
    ui::Rect head = room.take_top(target, 10);
    lay(laid,
        {.label = "Close",
         .symbol = Symbol::close,
         .action = [&bench] { close_sheet(bench); },
         .shape = Control::Shape::icon},
        head.take_right(target, 12));
    const int tabs = static_cast<int>(laid.content.tabs.size());
    const bool below = bench.layout.shape == EditorLayout::Shape::upright;
    laid.title = below || tabs == 0 ? head : head.take_left(124, control_gap);
    const int rows = below && tabs > 4 ? 2 : 1;
    if (below && tabs > 0) {
        head = room.take_top(static_cast<float>(rows) * (target + control_gap) - control_gap, 10);
    }
    head.width = std::min(head.width, 170 * static_cast<float>(tabs));
    for (int tab = 0; tab < tabs; ++tab) {
        lay(laid,
            {.label = std::string(laid.content.tabs[tab]),
             .action = [&bench, kind = sheet.kind, tab] { bench.open(kind, tab); },
             .tone = tab == sheet.tab ? Control::Tone::lit : Control::Tone::plain},
            head.cell(tab, (tabs + rows - 1) / rows, rows, control_gap));
    }
}

void lay_foot(Workbench& bench, int page, ui::Rect foot, LaidSheet& laid) {
    const float target = bench.layout.target;
    ui::Rect row = foot.take_bottom(target, 4);
    if (laid.pages > 1) {
        const auto turner = [&](const char* label, Symbol symbol, int by) {
            return Control{.label = label,
                           .symbol = symbol,
                           .action = [&bench, by, pages = laid.pages] { turn_page(bench, by, pages); },
                           .shape = Control::Shape::icon};
        };
        lay(laid, turner("Next page", Symbol::next, 1), row.take_right(target, 3));
        lay(laid, {.label = fmt::format("{}/{}", page + 1, laid.pages)}, row.take_right(56, 3));
        lay(laid, turner("Previous page", Symbol::back, -1), row.take_right(target, 12));
    }
    for (const Control& extra : laid.content.extras) {
        lay(laid, extra, row.take_right(extra.shape == Control::Shape::icon ? target : 104, control_gap));
    }
    const bool has_buttons = laid.pages > 1 || !laid.content.extras.empty();
    foot.height += has_buttons ? 0 : target + 4;
    laid.note = foot.height > 0 ? foot : row;
    laid.note.take_left(4);
}

void lay_entry(LaidSheet& laid, Control entry, ui::Rect place, float target) {
    if (entry.less) {
        const auto step = [&](const char* way, Symbol symbol, std::function<void()> action) {
            return Control{.label = entry.label + way,
                           .symbol = symbol,
                           .action = std::move(action),
                           .hint = entry.hint,
                           .shape = Control::Shape::icon};
        };
        lay(laid, step(" down", Symbol::minus, entry.less), place.take_left(target, 3));
        lay(laid, step(" up", Symbol::plus, entry.action), place.take_right(target, 3));
        entry.action = nullptr;
    }
    lay(laid, std::move(entry), place);
}

int fitting(float room, float size) {
    return std::max(static_cast<int>((room + control_gap) / (size + control_gap)), 1);
}

ui::Rect panel_of(const Workbench& bench, SheetKind kind) {
    // Only the chunks need the timeline beside them more than they need room.
    const bool whole = bench.layout.shape == EditorLayout::Shape::upright && kind != SheetKind::chunks;
    const ui::Rect room = whole ? bench.services.grid.edges().grown(-8) : bench.layout.sheet;
    const bool long_list = kind == SheetKind::chunks || kind == SheetKind::palette || kind == SheetKind::keys;
    return room.at_most(long_list ? room.width : 960, room.height);
}

/// Returns whether the press turned a tab or a page.
bool leaf_through(Workbench& bench, const OpenSheet& sheet, const LaidSheet& laid, const input::Press& press) {
    const int tabs = static_cast<int>(laid.content.tabs.size());
    if (tabs > 0 && (press.is(Action::page_back) || press.is(Action::page_on))) {
        bench.open(sheet.kind, (sheet.tab + (press.is(Action::page_on) ? 1 : tabs - 1)) % tabs);
        return true;
    }
    const bool swipe = press.device == input::Device::touch;
    const bool wheel = press.source.empty() && press.device == input::Device::keyboard;
    const bool on = press.source == "PageDown" || press.source == "righttrigger" ||
                    (wheel && press.is(Action::zoom_out)) || (swipe && press.is(Action::lane_left));
    const bool back = press.source == "PageUp" || press.source == "lefttrigger" ||
                      (wheel && press.is(Action::zoom_in)) || (swipe && press.is(Action::lane_right));
    if (laid.pages > 1 && (on || back)) {
        turn_page(bench, on ? 1 : -1, laid.pages);
        return true;
    }
    return false;
}

/// A menu of the moment finds the way from one control to the next. Returns the one that has the focus after the event.
std::pair<int, ui::Response> navigate(const LaidSheet& laid, const input::InputEvent& event) {
    std::vector<ui::Button> buttons;
    for (const Control& control : laid.controls) {
        if (control.action) {
            buttons.push_back({"", [] {}, control.place});
        }
    }
    ui::Menu menu(std::move(buttons));
    const ui::vec2 focus = laid.controls[laid.focus].place.centre();
    menu.handle(input::Pointer{focus.x, focus.y});
    const ui::Response response = menu.handle(event);
    return {control_at(laid.controls, menu.focused().place.centre()).value_or(0), response};
}

void move_or_choose(Workbench& bench, const LaidSheet& laid, const input::InputEvent& event) {
    const auto [focus, response] = navigate(laid, event);
    if (response == ui::Response::none || !bench.sheet) {
        return;
    }
    bench.sheet->focus = focus;
    const Control& control = laid.controls[focus];
    if (response == ui::Response::chosen && !control.enabled) {
        bench.editor.sound(EditorSound::refused);
        return;
    }
    bench.services.bus.publish(response);
    if (response == ui::Response::chosen) {
        control.action();
    }
}

std::string_view leafing_keys(const LaidSheet& laid, input::Device device) {
    if (laid.content.tabs.empty() || device != input::Device::pad) {
        return "";
    }
    return laid.pages > 1 ? "  LB and RB change tab, and LT and RT turn the page." : "  LB and RB change tab.";
}

}  // namespace

LaidSheet lay_out_sheet(Workbench& bench, const OpenSheet& sheet, input::Device device) {
    const float target = bench.layout.target;
    LaidSheet laid{.panel = panel_of(bench, sheet.kind), .content = content_of(bench, sheet, device)};
    const SheetContent& content = laid.content;
    ui::Rect room = laid.panel.grown(-12);
    lay_head(bench, sheet, room, laid);
    laid.field = sheet.field ? room.take_top(64, 12).grown(-2) : ui::Rect{};

    // Upright, the note is above the buttons at the foot, and not beside them.
    const float note_lines = sheet.kind == SheetKind::chunks ? 50 : 74;
    const float foot = target + 8 + (bench.layout.shape == EditorLayout::Shape::upright ? note_lines : 0);
    const float height = std::max(content.entry_size.y, target);
    const int count = static_cast<int>(content.entries.size());
    const int columns = fitting(room.width, content.entry_size.x);
    const int rows = std::clamp((count + columns - 1) / columns, 1, fitting(room.height - foot, height));
    const int each = columns * rows;
    laid.pages = std::max((count + each - 1) / each, 1);
    const int page = std::min(sheet.page, laid.pages - 1);

    // It is no taller than its entries need.
    const float spare = std::max(room.height - foot - static_cast<float>(rows) * (height + 18), 0.0f);
    laid.panel.height -= spare;
    room.height -= spare;
    lay_foot(bench, page, room.take_bottom(foot - 8, 8), laid);

    int suggested = static_cast<int>(laid.controls.size());
    for (int index = page * each; index < std::min(count, (page + 1) * each); ++index) {
        suggested = index == content.suggested ? static_cast<int>(laid.controls.size()) : suggested;
        lay_entry(laid, content.entries[index], room.cell(index % each, columns, rows, control_gap), target);
    }
    laid.focus = std::min(sheet.focus.value_or(suggested), static_cast<int>(laid.controls.size()) - 1);
    laid.focus = laid.controls[laid.focus].action ? laid.focus : 0;
    return laid;
}

void handle_sheet(Workbench& bench, const input::InputEvent& event, input::Device device) {
    if (!bench.sheet) {
        return;
    }
    const OpenSheet sheet = *bench.sheet;
    const LaidSheet laid = lay_out_sheet(bench, sheet, device);
    const auto* press = std::get_if<input::Press>(&event);
    const bool menu_key =
        press != nullptr && press->device == input::Device::pad && command_of(*press) == Command::menu;
    if (sheet.kind == SheetKind::chunks && !laid.panel.overlaps(bench.layout.timeline) &&
        ui::is_click(event, bench.map.area())) {
        bench.editor.set_cursor(bench.editor.snapped(bench.map.time_at(std::get<input::Pointer>(event).x)));
        return;
    }
    // A tap outside is also how a phone's keyboard is put away, so only Back and Close throw a name away.
    const bool dismissed = menu_key || (is_any_click(event) && !ui::is_click(event, laid.panel));
    if (dismissed) {
        keep_typed_name(bench);
    }
    if (dismissed || is_press(event, Action::back)) {
        close_sheet(bench);
        bench.services.bus.publish(ui::Response::moved);
        return;
    }
    if (bench.sheet->field && !std::holds_alternative<input::Pointer>(event)) {
        if (bench.sheet->field->handle(event)) {
            laid.content.entries.front().action();
        }
        return;
    }
    if (press != nullptr && press->control) {
        if (const std::optional<Command> command = command_of(*press);
            command == Command::undo || command == Command::redo) {
            run(bench, *command);
        }
        return;
    }
    if (press != nullptr && leaf_through(bench, sheet, laid, *press)) {
        bench.services.bus.publish(ui::Response::moved);
        return;
    }
    move_or_choose(bench, laid, event);
}

void draw_sheet(const ui::Canvas& canvas, const Workbench& bench, const LaidSheet& laid, float age) {
    canvas.card(laid.panel, ui::muted, ui::sheet_fill, 14);
    canvas.fitted_text(laid.title.at(0, 0.5f) + ui::vec2(4, 0), laid.content.title, ui::display(26),
                       laid.title.width - 4);
    if (bench.sheet && bench.sheet->field) {
        bench.sheet->field->draw(canvas, laid.field, age);
    }
    for (int index = 0; index < std::ssize(laid.controls); ++index) {
        draw_control(canvas, laid.controls[index], index == laid.focus && canvas.device() != input::Device::touch);
    }
    const Remark remark = bench.editor.remark();
    const int lines = laid.note.height > 60 ? 3 : 2;
    if (!remark.text.empty()) {
        draw_passage(canvas, laid.note, remark.text, remark.refusal ? ui::danger : ui::good, lines);
        return;
    }
    const std::string& hint = laid.controls[laid.focus].hint;
    const bool hinted = !hint.empty() && canvas.device() != input::Device::touch;
    draw_passage(canvas, laid.note,
                 (hinted ? hint : laid.content.note) + std::string(leafing_keys(laid, canvas.device())), ui::muted,
                 lines);
}

}  // namespace present::editing
