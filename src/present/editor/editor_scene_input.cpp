// The editor scene's input: whom each event is for, and what the mouse is over.
#include "engine/ui/menu.hpp"
#include "present/editor/editor_scene.hpp"
#include "present/editor/screen/bars.hpp"
#include "present/editor/screen/sheet.hpp"

namespace present {
namespace {

/// How far from an item a press on the 3D view may be, in pulses.
constexpr double reach_in_preview = runner::pulses_a_beat / 3.0;

/// Any press but Back, a click or a touch.
bool is_work(const input::InputEvent& event) {
    if (const auto* press = std::get_if<input::Press>(&event)) {
        return !press->is(input::Action::back);
    }
    const auto* pointer = std::get_if<input::Pointer>(&event);
    return pointer != nullptr ? pointer->clicked : std::holds_alternative<input::Touch>(event);
}

}  // namespace

void EditorScene::note_device(const input::InputEvent& event) {
    if (const auto* press = std::get_if<input::Press>(&event)) {
        device_ = press->device;
        const bool steers = press->is(input::Action::left) || press->is(input::Action::right) || press->works_menus();
        mouse_ = device_ != input::Device::keyboard || (steers && !press->control) ? std::nullopt : mouse_;
    } else if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
        device_ = pointer->by_finger ? input::Device::touch : input::Device::keyboard;
        mouse_ = pointer->by_finger ? std::nullopt : std::optional(ui::vec2(pointer->x, pointer->y));
        pointed_this_frame_ = !pointer->by_finger;
    } else if (std::holds_alternative<input::Touch>(event)) {
        device_ = input::Device::touch;
        mouse_.reset();
    }
}

void EditorScene::handle(const input::InputEvent& event) {
    note_device(event);
    const bool stray = std::holds_alternative<input::Press>(event) && !guard_.admits(event);
    if (playtest_) {
        playtest_->handle(event);
    }
    if (playtest_ || stray) {
        return;
    }
    if (is_work(event)) {
        keys_.stay();
    }
    if (bench_->sheet) {
        handle_sheet(*bench_, event, device_);
    } else if (const auto* press = std::get_if<input::Press>(&event)) {
        handle_press(*press);
    } else if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
        handle_pointer(*pointer);
    } else if (const auto* touch = std::get_if<input::Touch>(&event)) {
        pointer_.touch(*touch);
    } else if (const auto* drag = std::get_if<input::Drag>(&event)) {
        pull_view(*drag);
    }
    act_on_requests();
}

void EditorScene::handle_press(const input::Press& press) {
    const bool wheel = press.source.empty() && (press.is(input::Action::zoom_in) || press.is(input::Action::zoom_out));
    if (wheel) {
        turn_wheel(press);
    } else if (pointer_.held() && press.is(input::Action::back)) {
        pointer_.cancel();
    } else if (!pointer_.held()) {
        keys_.press(press);
    }
}

void EditorScene::turn_wheel(const input::Press& press) {
    editing::TimelineMap& map = bench_->map;
    editing::TrackEditor& editor = bench_->editor;
    const int way = press.is(input::Action::zoom_in) ? -1 : 1;
    if (press.control) {
        map.zoom(way < 0 ? 1.2 : 1 / 1.2, mouse_ ? mouse_->x : map.area().centre().x);
    } else if (mouse_ && bench_->layout.view.contains(*mouse_)) {
        editor.set_cursor(editor.snapped(editor.cursor() - way * std::max(editor.step(), runner::pulses_a_beat)));
    } else {
        map.scroll_by(way * map.span() / 8);
        // The cursor is carried along, so that the 3D view shows a part of what the timeline does.
        const double carried =
            std::clamp<double>(editor.cursor(), map.goal_left() + 0.1 * map.span(), map.goal_left() + 0.9 * map.span());
        if (carried != editor.cursor()) {
            editor.set_cursor(editor.snapped(carried));
            revealed_ = editor.cursor();
        }
    }
}

void EditorScene::pull_view(const input::Drag& drag) {
    if (!bench_->layout.view.contains({drag.from_x, drag.from_y}) || pointer_.held()) {
        return;
    }
    editing::TrackEditor& editor = bench_->editor;
    // Pulling the floor toward oneself goes forward.
    const double wanted = editor.cursor() + pulled_ + 2 * (drag.y - drag.last_y);
    pulled_ = wanted - editor.snapped(wanted);
    editor.set_cursor(editor.snapped(wanted));
}

bool EditorScene::over_card(ui::vec2 point) const {
    return bench_->layout.card.contains(point) && !card_words(*bench_, device_).text.empty();
}

std::optional<TrackPreview::Spot> EditorScene::spot_under(ui::vec2 point) const {
    if (!bench_->layout.view.contains(point) || bench_->layout.top_bar.contains(point) || over_card(point)) {
        return std::nullopt;
    }
    const auto covers = [point](const editing::Control& control) { return control.place.grown(6).contains(point); };
    return std::ranges::any_of(controls(device_), covers) ? std::nullopt : preview_.pick(point, bench_->layout.view);
}

void EditorScene::handle_pointer(const input::Pointer& pointer) {
    const ui::vec2 point{pointer.x, pointer.y};
    if (!pointer.clicked) {
        pointer_.move(point);
        return;
    }
    pointer_.break_off();
    const editing::Controls shown = controls(device_);
    if (const std::optional<int> index = control_at(shown, point)) {
        if (shown[*index].enabled) {
            services_.bus.publish(ui::Response::chosen);
            shown[*index].action();
        }
    } else if (const std::optional<TrackPreview::Spot> spot = spot_under(point)) {
        bench_->editor.press_at(spot->at, spot->lane, reach_in_preview);
    } else if (!pointer.by_finger) {
        pointer_.press(point, false, pointer.shift);
    }
}

void EditorScene::find_mouse_spot() {
    mouse_spot_ = mouse_ && !bench_->sheet ? spot_under(*mouse_) : std::nullopt;
}

const runner::TrackItem* EditorScene::item_under_mouse() const {
    if (!mouse_ || bench_->sheet) {
        return nullptr;
    }
    return mouse_spot_ ? bench_->editor.item_at(mouse_spot_->at, mouse_spot_->lane, reach_in_preview)
                       : pointer_.item_under(*mouse_);
}

void EditorScene::hold(const input::Held& held) {
    if (!held.pointer && pointer_.held_by_mouse()) {
        pointer_.release();
    }
    // The right button has no event of its own: it blocks, as a key can, and comes with the mouse's position.
    const bool right_click = held.block && !held_.block && pointed_this_frame_ && !pointer_.held() && !playtest_;
    if (right_click) {
        find_mouse_spot();
        if (const runner::TrackItem* item = item_under_mouse()) {
            bench_->editor.remove({*item});
        }
    }
    held_ = held;
    pointed_this_frame_ = false;
}

runner::TrackItems EditorScene::ghost() const {
    const editing::TrackEditor& editor = bench_->editor;
    const editing::TimelineMap& map = bench_->map;
    if (pointer_.held() || device_ == input::Device::touch) {
        return {};
    }
    if (bench_->sheet) {
        const editing::LaidSheet laid = lay_out_sheet(*bench_, *bench_->sheet, device_);
        return laid.controls[laid.focus].ghost ? laid.controls[laid.focus].ghost() : runner::TrackItems{};
    }
    if (!mouse_) {
        const bool free = editor.selection().empty() && !editor.marking() && editor.item_at_cursor() == nullptr;
        return free ? editor.ghost(editor.cursor(), editor.row()) : runner::TrackItems{};
    }
    if (item_under_mouse() != nullptr || pointer_.over_grip(*mouse_)) {
        return {};
    }
    if (mouse_spot_) {
        return editor.ghost(editor.snapped(mouse_spot_->at), mouse_spot_->lane);
    }
    const bool over_rows = map.area().contains(*mouse_) && !map.ruler().contains(*mouse_);
    return over_rows ? editor.ghost(editor.snapped(map.time_at(mouse_->x)), map.row_at(mouse_->y))
                     : runner::TrackItems{};
}

}  // namespace present
