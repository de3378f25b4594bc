// The lists that the menu of tracks turns through: each set of the content's tracks, and then the player's drafts, the
// tracks that were sent to them and those that they have deleted. A file is read when its row is first wanted, so a
// list of hundreds opens at once.
#pragma once

#include <map>

#include "present/common/scene.hpp"

namespace present {

struct TrackEntry {
    std::optional<saves::Shelf> shelf;  ///< None for a track of the content, or one that is kept nowhere.
    std::string id;
    std::string idea;
    runner::SharedTrack track;                ///< Null if its file cannot be read.
    const runner::Rulebook* rules = nullptr;  ///< Null if it cannot be played here.
    std::string fault;                        ///< Why not.

    bool playable() const { return rules != nullptr; }
    const std::string& name() const { return track ? track->def().name : id; }
};

/// Finds its rules, or what is wrong with it.
TrackEntry entry_for(const Services& services, runner::SharedTrack track);

class TrackShelf {
public:
    /// A set. The services and the tracks must outlive this.
    TrackShelf(const Services& services, std::string title, std::vector<const runner::ListedTrack*> listed);
    TrackShelf(const Services& services, saves::Shelf shelf);

    const std::string& title() const { return title_; }
    /// None for a set.
    std::optional<saves::Shelf> kept() const { return kept_; }
    int size() const { return static_cast<int>(kept_ ? ids_.size() : listed_.size()); }
    /// It stays at one address until `relist`.
    const TrackEntry& at(int row) const;

    std::optional<int> row_of(const std::string& id) const;
    /// Of the player's own, it opens only the latest files and those that are named after the track.
    std::optional<int> row_of(const runner::TrackDef& track) const;
    /// After a change to the library.
    void relist();

private:
    TrackEntry read(int row) const;

    const Services* services_;
    std::string title_;
    std::optional<saves::Shelf> kept_;
    std::vector<const runner::ListedTrack*> listed_;
    std::vector<std::string> ids_;
    mutable std::map<int, TrackEntry> read_;
};

/// The sets in order, and then the drafts, the received and the deleted.
std::vector<TrackShelf> track_shelves(const Services& services);

}  // namespace present
