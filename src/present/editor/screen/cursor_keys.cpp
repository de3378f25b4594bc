#include "present/editor/screen/cursor_keys.hpp"

#include "engine/ui/menu.hpp"

namespace present::editing {
namespace {

using input::Action;

constexpr std::string_view leave_again = "Press it again to leave. Your track is kept.";

bool repeats(Command command) {
    using enum Command;
    return std::ranges::count(std::array{undo, redo, longer, shorter, zoom_in, zoom_out, repeat, paste}, command) > 0;
}

}  // namespace

void CursorKeys::press(const input::Press& press) {
    if (const std::optional<Command> command = command_of(press)) {
        if (!press.repeat || repeats(*command)) {
            run(*bench_, *command);
        }
    } else if (press.control || move(press) || press.repeat || change_tool(press)) {
        return;
    } else if (press.is(Action::accept)) {
        accept();
    } else if (press.is(Action::back)) {
        back();
    }
}

bool CursorKeys::move(const input::Press& press) {
    TrackEditor& editor = bench_->editor;
    const auto way = [](bool less, bool more) { return static_cast<int>(more) - static_cast<int>(less); };
    const Pulses by = way(press.is(Action::left), press.is(Action::right)) * editor.step() +
                      way(press.source == "PageUp", press.source == "PageDown") * runner::pulses_a_bar;
    const int rows = way(press.is(Action::up), press.is(Action::down));
    if (by == 0 && rows == 0) {
        return false;
    }
    if (press.shift) {
        editor.start_marking();
    } else if (marking_by_shift_ && editor.marking()) {
        // As in a text field, an arrow without Shift lets the range go.
        editor.deselect();
    }
    marking_by_shift_ = press.shift;
    editor.nudge(by, rows);
    return true;
}

bool CursorKeys::change_tool(const input::Press& press) {
    const int number = press.source.size() == 1 ? press.source.front() - '1' : -1;
    if (number >= 0 && number < tool_count) {
        choose_tool(*bench_, static_cast<Tool>(number));
    } else if (press.is(Action::page_on) || press.is(Action::page_back)) {
        const int slot = static_cast<int>(bench_->editor.tool()) + (press.is(Action::page_on) ? 1 : tool_count - 1);
        choose_tool(*bench_, static_cast<Tool>(slot % tool_count));
    } else {
        return false;
    }
    bench_->services.bus.publish(ui::Response::moved);
    return true;
}

void CursorKeys::accept() {
    TrackEditor& editor = bench_->editor;
    if (editor.marking()) {
        editor.stop_marking();
        editor.sound(EditorSound::pick_up);
    } else if (!editor.selection().empty()) {
        editor.deselect();
        editor.sound(EditorSound::drop);
    } else if (editor.brush() == nullptr && editor.item_at_cursor() == nullptr) {
        run(*bench_, Command::mark);
    } else {
        editor.press_at(editor.cursor(), editor.row(), editor.step() / 2.0);
    }
}

void CursorKeys::back() {
    TrackEditor& editor = bench_->editor;
    if (editor.marking() || !editor.selection().empty()) {
        editor.deselect();
        editor.sound(EditorSound::drop);
        return;
    }
    // It is not called kept until it is. If it cannot be, leaving has a warning of its own.
    editor.draft().save();
    if (!editor.draft().saved() || editor.remark().text == leave_again || !editor.draft().history().can_undo()) {
        run(*bench_, Command::leave);
    } else {
        // The same press ends a playtest and closes a sheet, and one too many would cost all that can be undone.
        editor.say(std::string(leave_again));
    }
}

void CursorKeys::stay() {
    if (bench_->editor.remark().text == leave_again) {
        bench_->editor.say("");
    }
}

void CursorKeys::hold(const input::Held& held, float seconds) {
    constexpr float first_repeat = 0.3f;
    constexpr float next_repeat = 0.07f;
    TrackEditor& editor = bench_->editor;
    until_repeat_ = std::abs(held.move.right) < 0.5f ? first_repeat : until_repeat_ - seconds;
    if (until_repeat_ < 0) {
        until_repeat_ = next_repeat;
        editor.nudge(held.move.right < 0 ? -editor.step() : editor.step(), 0);
    }
    if (std::abs(held.look.forward) > std::abs(held.look.right)) {
        bench_->map.zoom(std::exp2(2 * held.look.forward * seconds), bench_->map.x_of(editor.cursor()));
        return;
    }
    scrubbed_ += held.look.right * bench_->map.span() * seconds;
    if (const auto steps = static_cast<int>(scrubbed_ / editor.step()); steps != 0) {
        scrubbed_ -= steps * editor.step();
        editor.set_cursor(editor.snapped(editor.cursor() + steps * editor.step()));
    }
}

}  // namespace present::editing
