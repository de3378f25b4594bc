// The track editor: a draft in the real 3D view, over a timeline. It hands each event to a playtest, a sheet, a bar,
// the timeline or the keys, and they act on its workbench. model/ has what an edit does, and screen/ how it is asked
// for and shown.
#pragma once

#include "engine/ui/press_guard.hpp"
#include "present/editor/preview/playtest.hpp"
#include "present/editor/preview/track_preview.hpp"
#include "present/editor/screen/cursor_keys.hpp"
#include "present/editor/screen/timeline_pointer.hpp"

namespace present {

class EditorScene final : public Scene {
public:
    /// It opens the route's draft, or a copy of its track, or else a blank one.
    EditorScene(const Services& services, const Route& route);
    EditorScene(const EditorScene&) = delete;
    EditorScene& operator=(const EditorScene&) = delete;

    void handle(const input::InputEvent& event) override;
    void hold(const input::Held& held) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override;
    void hide() override { interrupt(); }
    void close() override { interrupt(); }
    Bookmark bookmark() const override;
    void return_to(const Bookmark& mark) override { bench_->editor.set_cursor(mark.row); }
    bool in_play() const override { return playtest_ != nullptr; }
    bool wants_text() const override { return bench_->sheet && bench_->sheet->field; }

    /// Whether making it again would cut short a playtest or a drag, or lose an edit.
    bool busy() const { return playtest_ || pointer_.held() || !bench_->editor.draft().saved(); }
    void take_up(const editing::Scraps& scraps) { bench_->editor.take_up(scraps); }

    const editing::Workbench& bench() const { return *bench_; }
    /// Those of the sheet, if one is open, and otherwise of the bars.
    editing::Controls controls(input::Device device) const;

private:
    void note_device(const input::InputEvent& event);
    void handle_press(const input::Press& press);
    void handle_pointer(const input::Pointer& pointer);
    void turn_wheel(const input::Press& press);
    void pull_view(const input::Drag& drag);
    bool over_card(ui::vec2 point) const;
    std::optional<TrackPreview::Spot> spot_under(ui::vec2 point) const;
    void find_mouse_spot();
    const runner::TrackItem* item_under_mouse() const;
    runner::TrackItems ghost() const;
    void act_on_requests();
    void end_playtest();
    /// To this draft, or to the track that it is an unchanged copy of.
    Route route_to(Place place) const;
    void leave();
    void refresh(float seconds);

    const Services& services_;
    runner::SharedTrack source_;
    std::unique_ptr<editing::Workbench> bench_;  // Drawing makes controls, and they point to it.
    editing::TimelinePointer pointer_;
    editing::CursorKeys keys_;
    TrackPreview preview_;
    std::unique_ptr<Playtest> playtest_;
    ui::PressGuard guard_;
    input::Device device_ = input::Device::keyboard;
    std::optional<ui::vec2> mouse_;                 // Empty once a key, a pad or a finger has taken over.
    std::optional<TrackPreview::Spot> mouse_spot_;  // Found once a frame, since that follows a ray.
    double pulled_ = 0;  // What a drag of the 3D view has left over from whole steps, in pulses.
    input::Held held_;
    bool pointed_this_frame_ = false;
    runner::Pulses revealed_ = -1;  // Where the cursor was when the timeline last followed it.
    float sheet_age_ = 0;
};

/// Throws core::InputError, which says what to do, if it is an editor whose track cannot be saved.
void require_track_saved(const Scene& scene);

}  // namespace present
