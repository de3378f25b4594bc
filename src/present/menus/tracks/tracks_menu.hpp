// The place for tracks: the content's sets, and the player's drafts, received and deleted tracks, a list at a time,
// with more about the one that has the focus. Up and down choose the track, left and right what is to be done with it,
// and the shoulder buttons the list. A track that has just been sent is shown alone. Seconds and grid units.
#pragma once

#include "engine/ui/list.hpp"
#include "present/menus/backdrop.hpp"
#include "present/menus/tracks/track_actions.hpp"
#include "present/menus/tracks/track_verdicts.hpp"
#include "present/menus/tracks/tracks_layout.hpp"

namespace present {

/// The menu, showing a track from outside alone, whatever list it is on.
Route track_landing(runner::SharedTrack track);

class TracksMenu final : public Scene {
public:
    /// It opens on the route's `draft` or `track`, or else on the first of the sets' tracks that has no medal.
    TracksMenu(const Services& services, const Route& route);
    TracksMenu(const TracksMenu&) = delete;
    TracksMenu& operator=(const TracksMenu&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& plain) const override;
    bool wants_text() const override { return actions_.dialog() != nullptr && actions_.dialog()->wants_text(); }
    Bookmark bookmark() const override;
    void return_to(const Bookmark& bookmark) override;

    const TrackShelf& shelf() const { return shelves_[shelf_]; }
    /// Null on an empty list.
    const TrackEntry* focused() const;
    /// Whether the focused track has the whole screen.
    bool alone() const { return alone_; }
    /// The focused track's, once the referee has done.
    const referee::Judgement* verdict() const { return focused() != nullptr ? verdicts_.of(*focused()) : nullptr; }
    const ui::Menu& menu() const { return menu_; }

private:
    struct Spot {
        int shelf = 0;
        int row = 0;

        bool operator==(const Spot&) const = default;
    };

    /// How many of the menu's buttons are of each sort, in the order that it has them.
    struct ButtonCounts {
        int main = 0;
        int lesser = 0;
        int lead = 0;
    };

    int set_count() const { return static_cast<int>(shelves_.size()) - 3; }
    int index_of(saves::Shelf kept) const { return set_count() + static_cast<int>(kept); }
    /// The sets share the first tab, if there are any.
    int tab_count() const { return set_count() > 0 ? 4 : 3; }
    int tab_of(int shelf) const { return std::max(shelf - set_count(), -1) + tab_count() - 3; }
    ui::Rect tab_place(int tab) const { return layout_.tabs.cell(tab, tab_count(), 1, 6); }
    ui::Rect pager_place(int step) const;
    /// Whether the list is shown with no card beside it.
    bool list_only() const { return !alone_ && services_->grid.upright(); }

    std::optional<Spot> first_without_medal() const;
    std::optional<Spot> find(const Route& route) const;
    void open_on(const Route& route);
    void show(Spot spot);
    ui::Response turn_to(int shelf);
    void make_menu();
    void lay_out();
    void take_in(const TrackActions::Change& change);
    void follow_with_backdrop(float seconds);

    ui::Response go_back();
    ui::Response handle_header(const input::InputEvent& event);
    bool step_between_sets(const input::Press& press);
    ui::Response handle_list(const input::InputEvent& event);
    ui::Response respond(const input::InputEvent& event);

    // In tracks_menu_drawing.cpp.
    /// Where Hoppy is seen, if the list and the card leave room.
    std::optional<ui::Rect> window() const;
    void shade(const ui::Canvas& canvas) const;
    void draw_header(const ui::Canvas& canvas) const;
    void draw_pager(const ui::Canvas& canvas) const;
    void draw_lead(const ui::Canvas& canvas) const;
    void draw_rows(const ui::Canvas& canvas) const;
    void draw_empty(const ui::Canvas& canvas) const;
    void draw_card(const ui::Canvas& canvas) const;
    ui::Rect empty_card() const;

    const Services* services_;
    std::vector<TrackShelf> shelves_ = track_shelves(*services_);
    TrackActions actions_{*services_};
    TrackVerdicts verdicts_;
    Backdrop backdrop_{*services_, Backdrop::Pose::fleeing};
    TracksLayout layout_{services_->grid, false, 2};
    ui::List list_{{}, 1, 0};
    ui::Menu menu_{std::vector<ui::Button>()};
    ButtonCounts counts_;
    int shelf_ = 0;
    int last_set_ = 0;  // That the first tab goes back to.
    std::optional<Spot> up_next_;
    std::optional<TrackEntry> stray_;  // One that is on no list. It is shown alone.
    bool alone_ = false;
    bool just_sent_ = false;
    bool menu_stale_ = false;  // A button cannot replace the menu that it is in.
    bool made_for_list_only_ = false;
    float shelf_age_ = 0;
    float focus_age_ = 0;
};

}  // namespace present
