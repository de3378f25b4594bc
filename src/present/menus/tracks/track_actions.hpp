// All that the menu of tracks can do with one, as buttons: play, race, watch, share, edit, rename, copy, delete and
// restore. It asks its questions in a dialog of its own. Sends Shared, Copied, Download, PasteWanted, FileWanted,
// Confirmation and Refusal.
#pragma once

#include "present/menus/tracks/track_dialog.hpp"
#include "present/menus/tracks/track_standing.hpp"

namespace present {

class TrackActions {
public:
    /// The library has changed, and this is where the track now is. With no id, the focus stays where it was.
    struct Change {
        saves::Shelf shelf;
        std::string id;
    };

    struct Buttons {
        std::vector<ui::Button> main;  ///< The first is the obvious one.
        std::vector<ui::Button> lesser;
    };

    explicit TrackActions(const Services& services) : services_(&services) {}
    TrackActions(const TrackActions&) = delete;
    TrackActions& operator=(const TrackActions&) = delete;

    /// They keep a copy of the entry.
    Buttons buttons_for(const TrackEntry& entry);
    ui::Button new_track(std::string label) const;
    ui::Button open_code();
    /// Brings back what was last deleted, until `forget_deletion`.
    ui::Button undo();
    bool can_undo() const { return !deleted_id_.empty(); }
    const std::string& last_deleted() const { return deleted_name_; }
    void forget_deletion() { deleted_id_.clear(); }

    /// The one that is open, if any.
    TrackDialog* dialog() const { return dialog_.get(); }
    ui::Response answer(const input::InputEvent& event);
    /// Call it after each event. A button only notes its question, since the dialog that it is in is still in use.
    void open_next_dialog();
    std::optional<Change> take_change() { return std::exchange(change_, std::nullopt); }

private:
    using Deed = void (TrackActions::*)(const TrackEntry&);

    ui::Button button(std::string label, Deed deed, const TrackEntry& entry);
    /// As a change, or else as a refusal. Returns which.
    bool note(const saves::Shelved& shelved);

    void play(const TrackEntry& entry);
    void race(const TrackEntry& entry);
    void watch_best(const TrackEntry& entry);
    void edit(const TrackEntry& entry);
    void remix(const TrackEntry& entry);
    void share(const TrackEntry& entry);
    void offer_more(const TrackEntry& entry);
    void ask_title(const TrackEntry& entry);
    void rename(const TrackEntry& entry);
    void copy(const TrackEntry& entry);
    void remove(const TrackEntry& entry);
    void restore(const TrackEntry& entry);
    void ask_to_erase(const TrackEntry& entry);
    void erase(const TrackEntry& entry);

    const Services* services_;
    std::unique_ptr<TrackDialog> dialog_;
    std::optional<TrackDialog::Question> next_question_;
    std::optional<Change> change_;
    std::string deleted_id_;
    std::string deleted_name_;
};

}  // namespace present
