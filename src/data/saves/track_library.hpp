// The player's own tracks: drafts, tracks that were sent to them, and what they have deleted of either. Each is one
// record in a folder of the store, and its id is its file's name. GameState owns the one library.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "data/saves/save_status.hpp"
#include "data/saves/store.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace saves {

enum class Shelf : std::uint8_t { drafts, received, deleted };
constexpr auto spellings(Shelf) {
    return core::words("drafts", "received", "deleted");
}

/// Where a track now is, unless it could not be put there.
struct Shelved : SaveStatus {
    Shelf shelf = Shelf::drafts;
    std::string id;
};

class TrackLibrary {
public:
    /// The store must outlive this.
    explicit TrackLibrary(Store& store) : store_(&store) {}

    /// Latest first, faulty ones included. It opens no file.
    std::vector<std::string> ids(Shelf shelf) const;
    /// Tidy and within its limits. Throws core::InputError, which says what is wrong, if it is missing or faulty.
    runner::TrackDef read(Shelf shelf, const std::string& id) const;
    /// An id that nothing on the shelf has, made from the title.
    std::string free_id(Shelf shelf, const std::string& title) const;
    /// Replaces only the text that this library last read or wrote there. If the file is faulty, or another copy of the
    /// game has changed or taken it, the track gets an id of its own, and later writes to `id` follow it until `id` is
    /// read again. Wherever it is interrupted, the old text or the new survives whole.
    Shelved write(Shelf shelf, const std::string& id, const runner::TrackDef& track);
    /// Keeps a track that was sent, once however often it is opened.
    Shelved receive(const runner::TrackDef& track);

    /// Moves it to `deleted`, where it has another id.
    Shelved remove(Shelf shelf, const std::string& id);
    /// Moves a deleted one back to the shelf that it came from.
    Shelved restore(const std::string& id);
    /// Removes a deleted one for good. Nothing else ever does.
    void erase(const std::string& id);

    /// These two carry a file as it is, faulty or not. The first throws core::InputError if it cannot be had.
    std::string text_of(Shelf shelf, const std::string& id) const;
    /// Under the first of ID, ID_2, ID_3 and so on that is free or already holds this text.
    Shelved add_text(Shelf shelf, const std::string& id, const std::string& text);

private:
    std::shared_ptr<void> lock() const;
    std::optional<std::string> text_if_any(Shelf shelf, const std::string& id) const;
    Shelved put(Shelf shelf, const std::string& id, const std::string& text);
    Shelved put_beside(Shelf shelf, const std::string& id, const std::string& text);
    Shelved move(Shelf from, const std::string& id, Shelf to, const std::string& new_id);

    Store* store_;
    mutable std::map<std::string, std::size_t> seen_;  ///< The hash of the sound text last read or written, by file.
    mutable std::map<std::string, std::string> diverted_;  ///< The id that writes to a file go to instead.
};

}  // namespace saves
