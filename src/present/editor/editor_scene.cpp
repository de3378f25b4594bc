#include "present/editor/editor_scene.hpp"

#include "engine/core/input_error.hpp"
#include "engine/ui/ease.hpp"
#include "present/editor/screen/bars.hpp"
#include "present/editor/screen/sheet.hpp"
#include "present/editor/screen/timeline_view.hpp"

namespace present {
namespace {

void draw_desk(const ui::Canvas& canvas, ui::Rect desk) {
    constexpr float shadow = 18;
    canvas.fade_down({desk.x, desk.y - shadow, desk.width, shadow}, gfx::faded(ui::night, 0),
                     gfx::faded(ui::night, 0.7f));
    canvas.fill(desk, ui::sheet_fill);
}

}  // namespace

EditorScene::EditorScene(const Services& services, const Route& route)
    : services_(services),
      source_(route.track),
      bench_(std::make_unique<editing::Workbench>(services, route)),
      pointer_(bench_->editor, bench_->map),
      keys_(*bench_),
      preview_(services, bench_->editor.draft().rules()) {
    preview_.set_judgement(&bench_->editor.draft().judgement());
    refresh(0);
}

editing::Controls EditorScene::controls(input::Device device) const {
    return bench_->sheet ? lay_out_sheet(*bench_, *bench_->sheet, device).controls : bar_controls(*bench_, device);
}

void EditorScene::act_on_requests() {
    editing::TrackEditor& editor = bench_->editor;
    if (const std::optional<runner::Pulses> from = std::exchange(bench_->play_from, {})) {
        editor.draft().save();
        editor.draft().judge_now();
        services_.state.learn("editor_play");
        playtest_ = std::make_unique<Playtest>(services_, editor.draft().rules(), editor.draft().layout(), *from,
                                               &editor.draft().judgement());
    }
    if (std::exchange(bench_->leaving, false)) {
        leave();
    }
}

Route EditorScene::route_to(Place place) const {
    const std::string& draft = bench_->editor.draft().id();
    return {.place = place, .track = draft.empty() ? source_ : nullptr, .draft = draft};
}

Bookmark EditorScene::bookmark() const {
    return {.route = route_to(Place::editor), .row = bench_->editor.cursor()};
}

void EditorScene::leave() {
    constexpr std::string_view warning =
        "It cannot be saved. Copy its code from Share to keep it, or leave again to lose your changes.";
    editing::TrackEditor& editor = bench_->editor;
    editor.draft().save();
    // Changes are given up only while the warning is in sight.
    if (!editor.draft().saved() && editor.remark().text != warning) {
        editor.refuse(std::string(warning));
        return;
    }
    services_.go(route_to(Place::tracks_menu));
}

void EditorScene::end_playtest() {
    const std::unique_ptr<Playtest> ended = std::move(playtest_);
    bench_->played_to = ended->reached();
    if (const std::optional<Playtest::AuthorRun>& run = ended->author_run()) {
        bench_->editor.offer_author_run(run->presses, run->score);
    }
}

void EditorScene::interrupt() {
    if (playtest_) {
        playtest_->interrupt();
        end_playtest();
    }
    pointer_.let_go();
    keep_typed_name(*bench_);
    bench_->editor.draft().save();
}

void EditorScene::update(double seconds) {
    guard_.update(static_cast<float>(seconds));
    if (playtest_ || bench_->sheet) {
        pointer_.let_go();
    }
    if (playtest_ && !playtest_->over()) {
        playtest_->update(seconds);
        if (!playtest_->over()) {
            return;
        }
        // It has ended by itself, perhaps with the player still steering.
        guard_.arm(1);
    }
    if (playtest_) {
        end_playtest();
    }
    if (device_ == input::Device::pad && !bench_->sheet) {
        keys_.hold(held_, static_cast<float>(seconds));
    }
    pointer_.update(static_cast<float>(seconds));
    bench_->editor.update(seconds);
    sheet_age_ = bench_->sheet ? sheet_age_ + static_cast<float>(seconds) : 0;
    refresh(static_cast<float>(seconds));
}

void EditorScene::refresh(float seconds) {
    const editing::TrackEditor& editor = bench_->editor;
    editing::TimelineMap& map = bench_->map;
    const float width_before = map.area().width;
    bench_->layout = editing::EditorLayout(services_.grid);
    map.fit(bench_->layout.timeline, bench_->layout.overview, editor.track().length);
    // The timeline follows the cursor, but never slides from under a pointer that has just put it somewhere.
    const bool moved = std::exchange(revealed_, editor.cursor()) != editor.cursor() || width_before != map.area().width;
    if (!pointer_.take_used() && moved) {
        map.reveal(editor.cursor());
    }
    map.update(seconds);
    preview_.show(editor.draft().layout());
    preview_.set_cursor(editor.cursor());
    preview_.highlight(editor.selection().items);
    find_mouse_spot();
    preview_.set_ghost(ghost());
    preview_.update(seconds);
}

void EditorScene::draw_world(gfx::DrawList& list) const {
    if (playtest_) {
        playtest_->draw_world(list);
    } else {
        preview_.draw_world(list, bench_->layout.view);
    }
}

void EditorScene::draw_interface(const ui::Canvas& canvas) const {
    if (playtest_) {
        playtest_->draw_interface(canvas);
        return;
    }
    const editing::EditorLayout& layout = bench_->layout;
    if (bench_->sheet) {
        const editing::LaidSheet laid = lay_out_sheet(*bench_, *bench_->sheet, canvas.device());
        if (!laid.panel.overlaps(layout.timeline) && !laid.panel.overlaps(layout.overview)) {
            ui::Rect desk = layout.desk;
            desk.take_top(layout.timeline.y - layout.tools.y);
            draw_desk(canvas, desk);
            draw_timeline(canvas, *bench_, canvas.device() == input::Device::touch ? runner::TrackItems{} : ghost(),
                          false);
            draw_overview(canvas, *bench_);
        }
        const float entry = ui::ease_out(sheet_age_ / 0.15f);
        draw_sheet(canvas.layer(entry, {0, -12 * (1 - entry)}), *bench_, laid, sheet_age_);
        return;
    }
    draw_desk(canvas, layout.desk);
    // Only the host knows the device before the first event, and that a mouse has been taken up after a pad.
    const input::Device device = mouse_ ? input::Device::keyboard : canvas.device();
    draw_timeline(canvas, *bench_, device == input::Device::touch ? runner::TrackItems{} : ghost(),
                  !mouse_ && device != input::Device::touch);
    draw_overview(canvas, *bench_);
    const editing::Controls shown = controls(device);
    const runner::TrackItem* item = item_under_mouse();
    draw_bars(canvas, *bench_, shown,
              {device, mouse_ ? control_at(shown, *mouse_) : std::nullopt,
               item != nullptr ? editing::title_of(bench_->editor.catalog(), *item) : ""});
}

void require_track_saved(const Scene& scene) {
    const auto* editor = dynamic_cast<const EditorScene*>(&scene);
    if (editor != nullptr && !editor->bench().editor.draft().save_failure().empty()) {
        throw core::InputError(
            "Your track is not saved. Copy its code from Share and leave the editor, and then try again.");
    }
}

}  // namespace present
